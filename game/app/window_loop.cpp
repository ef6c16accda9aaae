#include "game/app/window_loop.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

#include "engine/rules/text.hpp"
#include "game/platform/audio.hpp"
#include "game/platform/window.hpp"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// After a stall the game carries on from where it was, instead of leaping ahead.
constexpr float longestStep = 0.1F;

/// With a graphics card the screen's refresh sets the pace, and this only stops a spin.
Seconds shortestFrame(const GameWindow& window) {
    return Seconds(window.drawsInSoftware() ? 1.0F / 60 : 1.0F / 250);
}

Volumes volumesOf(const Settings& settings) {
    const auto loudness = [&](int percent) {
        return settings.muted ? 0 : toFloat(settings.masterVolume * percent) / 10'000;
    };
    return {loudness(settings.musicVolume), loudness(settings.effectsVolume)};
}

}  // namespace

void runWindow(const FleetFiles& files, Settings settings, const Opening& opening) {
    Notices notices;
    const Assets assets(files.folders.assets, [&](const std::string& problem) {
        std::cerr << "battleship: " << printable(problem) << '\n';
        notices.post(printable(problem));
    });
    std::unique_ptr<Speaker> speaker = openSpeaker(assets);
    if (!speaker) {
        std::cerr << "battleship: no audio device was found, so the game will be silent\n";
        speaker = std::make_unique<Speaker>();
    }
    GameWindow window(assets, settings.fullscreen);
    Worker worker(Worker::Pace::Background);
    Game game(files, settings, *speaker, worker, notices, opening);

    for (auto lastFrame = Clock::now(); !game.finished();) {
        const auto now = Clock::now();
        const float seconds =
            std::min(Seconds(now - std::exchange(lastFrame, now)).count(), longestStep);
        const WindowEvents events = window.poll();
        if (events.closed) break;
        for (const Input& input : events.inputs) game.handle(input);
        game.update(seconds);
        speaker->update(seconds, game.score(), volumesOf(settings));

        window.setFullscreen(settings.fullscreen);
        window.setTitle(game.title());
        game.draw(window.startFrame(Quality::High));
        window.showFrame();
        std::this_thread::sleep_until(now + shortestFrame(window));
    }
}

}  // namespace battleship
