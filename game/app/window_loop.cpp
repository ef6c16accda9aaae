#include "game/app/window_loop.hpp"

#include <algorithm>
#include <thread>

#include "engine/text/unicode.hpp"
#include "game/app/complain.hpp"
#include "game/platform/audio.hpp"
#include "game/platform/window.hpp"
#include "game/present/settings/quality_governor.hpp"
#include "game/present/settings/settings_keeper.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/present/timing/frame_clock.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/undrawable_text.hpp"
#include "game/processes/bot_launcher.hpp"
#include "game/sockets/socket_network.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace battleship {
namespace {

/// With nobody looking and no match running, the game only listens, and redraws now and then in
/// case its window has been uncovered.
constexpr float dozesAfterSeconds = 0.7F;
constexpr float awakeAfterAlertSeconds = 3;
constexpr float dozingPollSeconds = 0.08F;
constexpr float dozingRedrawSeconds = 3;

Volumes volumesOf(const Settings& settings) {
    const auto loudness = [&](int percent) {
        return settings.muted ? 0 : toFloat(settings.masterVolume * percent) / 10'000;
    };
    return {loudness(settings.musicVolume), loudness(settings.effectsVolume)};
}

std::unique_ptr<Speaker> speakerOrSilence(const Assets& assets) {
    if (auto speaker = openSpeaker(assets)) return speaker;
    complain(tr("no audio device was found, so the game will be silent"));
    return std::make_unique<Speaker>();
}

class WindowLoop {
public:
    WindowLoop(Config& config, const FleetFiles& files, const Overrides& overrides,
               const Opening& opening, const MatchKeeper::Options& keeping)
        : settings_(files.folders, overrides, warnings_),
          data_(files.folders, files.config, warnings_, keeping),
          assets_(files.folders.assets, [this](const std::string& problem) { warn(problem); }),
          speaker_(speakerOrSilence(assets_)),
          window_(assets_, settings_.settings().fullscreen, settings_.settings().windowSize),
          game_({config, files, settings_.settings(), data_, *speaker_, worker_, analyst_, notices_,
                 warnings_, network_, copyToClipboard, clipboardText,
                 botLauncher(config.bots, complain), localToday},
                opening) {
        const auto canDraw = [this](std::string_view text) { return window_.canDraw(text); };
        for (const std::string& problem : undrawableTextIn(files.config, canDraw)) warn(problem);
        if (opening.mode != Mode::ComputerVsComputer && !opening.replay) data_.keeper.tidyUp();
    }

    ExitStatus run() {
        while (!game_.finished()) {
            const float seconds = clock_.startFrame();
            const WindowEvents events = window_.poll();
            advance(events, seconds);
            if (events.closed) break;
            if (!dozing() || undrawnFor_ >= dozingRedrawSeconds) draw();
            std::this_thread::sleep_until(clock_.endOfFrameLasting(shortestFrame()));
        }
        settings_.save();
        return data_.keeper.recordRequestFailed() ? ExitStatus::Failure : ExitStatus::Success;
    }

private:
    void warn(const std::string& problem) {
        complain(problem);
        notices_.post(printable(problem));
    }

    bool dozing() const { return unattendedFor_ > dozesAfterSeconds; }

    /// With a graphics card the screen's refresh sets the pace, and this only stops a spin.
    float shortestFrame() const {
        if (dozing()) return dozingPollSeconds;
        return window_.drawsInSoftware() ? 1.0F / 60 : 1.0F / 250;
    }

    void advance(const WindowEvents& events, float seconds) {
        const bool attended =
            events.focused || events.resized || !events.inputs.empty() || game_.matchIsLive();
        unattendedFor_ =
            attended ? std::min(unattendedFor_ + seconds, 0.0F) : unattendedFor_ + seconds;
        undrawnFor_ += seconds;
        if (events.resized) {
            governor_.startAgain();
            settings_.settings().windowSize = window_.chosenSize();
        }
        if (events.fullscreen) settings_.settings().fullscreen = *events.fullscreen;

        game_.setFocused(events.focused);
        for (const Input& input : events.inputs) game_.handle(input);
        game_.pollMatch();
        if (game_.takeAlert()) {
            window_.requestAttention();
            unattendedFor_ = -awakeAfterAlertSeconds;
        }
        if (!dozing()) game_.update(seconds);
        settings_.update(seconds);
        // The sound fades out as the game dozes off, and then its streams rest too.
        const float wakefulness = 1 - progress(unattendedFor_, 0, dozesAfterSeconds);
        const Volumes volumes = volumesOf(settings_.settings());
        speaker_->update(seconds, game_.music(),
                         {volumes.music * wakefulness, volumes.effects * wakefulness});
    }

    void draw() {
        const Settings& settings = settings_.settings();
        window_.setFullscreen(settings.fullscreen);
        Canvas& canvas = window_.startFrame(governor_.qualityFor(settings.quality));
        game_.fit(canvas.viewport());
        game_.draw(canvas);
        const float work = clock_.show(window_);
        if (!dozing()) governor_.noteFrame(work);
        window_.setTitle(game_.title());
        undrawnFor_ = 0;
        if (inBattle_ && !game_.battleIsOnShow()) tidyAfterBattle();
        inBattle_ = game_.battleIsOnShow();
    }

    /// Without this, an evening's memory would be that of all its battles together.
    void tidyAfterBattle() {
        window_.forgetBattle();
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }

    Notices notices_;
    Warnings warnings_{[this](const std::string& problem) { warn(problem); }};
    SettingsKeeper settings_;
    PlayerData data_;
    Assets assets_;
    std::unique_ptr<Speaker> speaker_;
    GameWindow window_;
    Worker worker_{Worker::Pace::Background};
    Worker analyst_{Worker::Pace::Background};
    SocketNetwork network_;
    Game game_;
    QualityGovernor governor_;
    FrameClock clock_;
    /// In seconds. An alert sets it below zero, which keeps the game awake for longer.
    float unattendedFor_ = 0;
    float undrawnFor_ = 0;
    bool inBattle_ = false;
};

}  // namespace

ExitStatus runWindow(Config& config, const FleetFiles& files, const Overrides& overrides,
                     const Opening& opening, const MatchKeeper::Options& keeping) {
#ifdef __GLIBC__
    // Left to adjust itself, glibc soon stops giving large blocks back, such as a picture's.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
    prepareKeyboard();
    return WindowLoop(config, files, overrides, opening, keeping).run();
}

}  // namespace battleship
