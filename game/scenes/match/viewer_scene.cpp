#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/present/playback/speed.hpp"
#include "game/present/session/commentator.hpp"
#include "game/present/session/highlight_reel.hpp"
#include "game/present/session/live_analysis.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/story_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/analysis/commentary_slip.hpp"
#include "game/view/analysis/odds_panel.hpp"
#include "game/view/analysis/timeline.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/battle/supply_panel.hpp"
#include "game/view/battle/turn_status.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr float secondsBetweenMatches = 2.5F;

class ViewerScene final : public FullScreen {
public:
    ViewerScene(Context& context, const std::shared_ptr<LiveMatch>& match, Programme programme)
        : FullScreen(context, Controls::Keys::AfterTab),
          live_(!match->session().record().isOver()),
          programme_(std::move(programme)),
          driver_(match, context.config, context.remarks,
                  live_ ? match->session().record().turns() : 0),
          analysis_(context.analyst),
          commentator_(
              namesInCommentary(nameplatesOf(context.config.levels, driver_.record().setup))) {
        showFleets();
        show_ = std::make_unique<BattleShow>(driver_.record().setup, context.config.levels,
                                             driver_.shown(), context.settings, context.speaker);
        commentator_.update(0, driver_, analysis_.story(), context.settings.notation);
    }

    std::string title() const override { return live_ ? tr("Spectating") : tr("Replay"); }

    Mood mood() const override {
        return {.music = {.battle = 1, .climax = driver_.shown().tension()},
                .live = !paused_ && (live_ || !driver_.atEnd()),
                .match = &driver_.record().setup};
    }

    void reword() override {
        show_->reword(context_.config.levels);
        show_->plaque.update(0, plaqueForViewer(driver_, programme_, paused_, rushing_));
        commentator_ = Commentator(namesInCommentary(show_->nameplates()));
        commentator_.update(0, driver_, analysis_.story(), context_.settings.notation);
        FullScreen::reword();
    }

    bool handle(const Input& input) override {
        pointer_ = input.fromPointer() ? std::optional(input.at) : std::nullopt;
        if (Scene::handle(input)) return true;
        ViewerChoices& choices = context_.viewer;
        if (input.confirms()) {
            togglePause();
        } else if (input.arrow().x != 0) {
            step(static_cast<int>(input.arrow().x));
        } else if (input.arrow().y != 0) {
            choices.speed = nextSpeed(choices.speed, -static_cast<int>(input.arrow().y));
        } else if (input.is('h')) {
            choices.heat = !choices.heat;
        } else if (input.is('f')) {
            choices.fleets = !choices.fleets;
        } else if (input.is('l')) {
            toggleHighlights();
        } else if (input.is(Input::Kind::Press)) {
            driver_.skip();
        } else {
            return false;
        }
        return true;
    }

    void update(float seconds) override {
        const ViewerChoices& choices = context_.viewer;
        showFleets();
        const std::vector<Cue> cues = advanceMatch(seconds);
        const ShownBattle& shown = driver_.shown();
        followAnalysis(seconds);
        show_->update(seconds, choices.speed, cues, shown);
        supply_.update(seconds, shown);
        radio_.update(seconds, shown.radio);
        show_->plaque.update(seconds, plaqueForViewer(driver_, programme_, paused_, rushing_));
        Scene::update(seconds);

        endedFor_ = shown.winner && !paused_ ? endedFor_ + seconds * choices.speed : 0;
        if (programme_.goOn) {
            if (endedFor_ >= secondsBetweenMatches) programme_.goOn();
        } else if (live_ && shown.winner) {
            endLiveMatch();
        }
    }

    void draw(Canvas& canvas) const override {
        const ShownBattle& shown = driver_.shown();
        show_->draw(canvas, shown);
        drawOddsPanel(canvas, layout_.odds,
                      {analysis_.oddsOver(Side::Red), analysis_.oddsOver(Side::Blue)}, shown,
                      supply_, context_.viewer.heat);

        drawCommentary(canvas, layout_.commentary, commentator_);
        for (const Side side : bothSides)
            radio_.draw(canvas, layout_.radios[side], side, show_->nameplates()[side]);
        drawGlass(canvas, speedKey(1));
        drawInside(canvas, speedName(context_.viewer.speed), speedKey(1), theme::label.centred());
        controls_.draw(canvas);
        show_->field.drawFlights(canvas);
        for (const Side side : bothSides) {
            if (pointer_)
                drawChanceUnder(canvas, *pointer_, show_->field.board(side),
                                analysis_.oddsOver(side), context_.settings.notation);
        }
    }

private:
    /// Returns the cues that are to be acted out.
    std::vector<Cue> advanceMatch(float seconds) {
        const ViewerChoices& choices = context_.viewer;
        HighlightReel::Pace pace{.startsMove = !paused_};
        if (choices.highlights && !paused_)
            pace = reel_.update(seconds * choices.speed, driver_, analysis_.story());
        rushing_ = pace.rushes || choices.speed >= instantSpeed;
        std::vector<Cue> cues =
            driver_.update(seconds, rushing_ ? instantSpeed : choices.speed, pace.startsMove);
        furthest_ = std::max(furthest_, driver_.landed());
        if (!rushing_) return cues;
        // Acted out, the match would be a blur of spray and one long roar.
        show_->field.ceaseFire();
        return {};
    }

    void followAnalysis(float seconds) {
        using Priority = LiveAnalysis::Priority;
        const ViewerChoices& choices = context_.viewer;
        const ShownBattle& shown = driver_.shown();
        analysis_.update(driver_.record(), shown, driver_.landed(),
                         choices.highlights ? Priority::Story : Priority::Boards);
        for (const Side side : bothSides)
            show_->field.showOdds(
                side, choices.heat && !shown.winner ? analysis_.oddsOver(side) : nullptr);
        highlights_ = analysis_.story().highlights(driver_.record());
        commentator_.update(seconds, driver_, analysis_.story(), context_.settings.notation);
    }

    void layOut() override {
        layout_ = layout::Viewer(page_.screen);
        show_->moveTo(layout_.frame);
        addTransport();
        addOptions();
        addButton("back", page_.pause, {"", live_ ? "settings" : "back"}, [this] {
            back();
        }).withTip(live_ ? tr("Menu (Esc)") : tr("Back (Esc)"));
        addMuteButton();
    }

    Rect stepKey(int index) const {
        return layout_.transport.row(0, 2, theme::gap).column(index, 3, theme::gap);
    }
    Rect speedKey(int index) const {
        return layout_.transport.row(1, 2, theme::gap).column(index, 3, theme::gap);
    }

    void back() override {
        if (live_) {
            open(pauseScene(context_, driver_.record().setup, Side::Blue, nullptr));
        } else {
            Scene::back();
        }
    }

    void addTransport() {
        float& speed = context_.viewer.speed;
        addButton("step-back", stepKey(0), {"−1"}, [this] {
            step(-1);
        }).withTip(tr("One move back (Left)"));
        addButton("play", stepKey(1), {}, [this] { togglePause(); })
            .changing([this](Button::Face& face) {
                const bool stopped = paused_ || (driver_.atEnd() && !live_);
                face = {"", stopped ? "play" : "pause",
                        stopped ? Button::Look::Primary : Button::Look::Plain};
            })
            .withTip(tr("Pause or play (Space)"));
        addButton("step", stepKey(2), {"+1"}, [this] {
            step(1);
        }).withTip(tr("One move on (Right)"));
        addButton("slower", speedKey(0), {tr("Slower")}, [&speed] {
            speed = nextSpeed(speed, -1);
        }).withTip(tr("Slower (Down)"));
        addButton("faster", speedKey(2), {tr("Faster")}, [&speed] {
            speed = nextSpeed(speed, 1);
        }).withTip(tr("Faster (Up)"));
        addButton("highlights", layout_.highlights, {}, [this] { toggleHighlights(); })
            .changing([this](Button::Face& face) {
                face = {.label = tr("Highlights"),
                        .align = Align::Left,
                        .detail = context_.viewer.highlights ? tr("On") : tr("Off")};
            })
            .withTip(tr("Play only the sinkings and the turning points (L)"));
        controls_.add<Timeline>(
            "timeline", layout_.timeline,
            [this] {
                return Timeline::State{analysis_.forecasts(), driver_.landed(),
                                       live_ ? furthest_ : driver_.record().turns(), !live_,
                                       highlights_};
            },
            [this](std::size_t turnCount) { seek(turnCount); });
    }

    void addOptions() {
        const auto addSwitch = [this](std::string_view id, int row, const std::string& label,
                                      bool& on, const std::string& tip) {
            addButton(id, layout_.options.row(row, 3, theme::gap),
                      {.label = label, .align = Align::Left}, [&on] { on = !on; })
                .changing([&on](Button::Face& face) { face.detail = on ? tr("On") : tr("Off"); })
                .withTip(tip);
        };
        addSwitch("heat", 0, tr("Heat map"), context_.viewer.heat,
                  tr("Where each shooter should think the ships are (H)"));
        addSwitch("fleets", 1, tr("Fleets"), context_.viewer.fleets,
                  tr("Show or hide both fleets (F)"));
        const Rect last = layout_.options.row(2, 3, theme::gap);
        if (!live_) {
            addButton("debrief", last, {.label = tr("Debrief"), .align = Align::Left},
                      [this] { open(debriefScene(context_, driver_.record())); });
        } else if (programme_.skip) {
            addButton("skip", last, {.label = tr("Skip to result"), .align = Align::Left},
                      programme_.skip);
        } else {
            addSwitch("keep", 2, tr("Keep replay"), programme_.series.keepsReplays,
                      tr("While this is on, each match that ends is listed under Replays"));
        }
    }

    void toggleHighlights() {
        bool& on = context_.viewer.highlights;
        on = !on;
        reel_ = {};
        if (on && (paused_ || driver_.atEnd())) togglePause();
    }

    void togglePause() {
        const bool watchAgain = driver_.atEnd() && !live_;
        if (watchAgain) seek(0);
        paused_ = !paused_ && !watchAgain;
    }

    void step(int direction) {
        paused_ = true;
        if (direction > 0) driver_.step();
        if (direction < 0 && driver_.begun() > 0) seek(driver_.begun() - 1);
    }

    void seek(std::size_t turnCount) {
        paused_ = true;
        driver_.seek(turnCount);
        show_->field.jumpTo(driver_.shown());
    }

    void endLiveMatch() {
        const Record& record = driver_.record();
        Series series = programme_.series;
        series.add(record);
        if (!series.winner() && endedFor_ < secondsBetweenMatches) return;
        if (series.keepsReplays) context_.data.matches.keepReplay(record);
        if (series.winner()) {
            context_.stack.reset(
                gameOverScene(context_, record, driver_.shown(), std::move(show_), series),
                SceneStack::Entrance::Cut);
        } else {
            startMatch(context_, record.setup.rematch(), series);
        }
    }

    void showFleets() {
        driver_.showFleets(context_.viewer.fleets ? driver_.record().fleets : PerSide<Fleet>{});
    }

    bool live_;
    Programme programme_;
    PlaybackDriver driver_;
    LiveAnalysis analysis_;
    Commentator commentator_;
    HighlightReel reel_;
    std::vector<Highlight> highlights_;
    layout::Viewer layout_{stage};
    SupplyPanels supply_;
    RadioPanel radio_;
    std::unique_ptr<BattleShow> show_;
    std::optional<Vec2> pointer_;
    /// The most turns seen so far. Of a live match, the timeline tells no more.
    std::size_t furthest_ = 0;
    bool rushing_ = false;
    bool paused_ = false;
    float endedFor_ = 0;
};

}  // namespace

std::unique_ptr<Scene> viewerScene(Context& context, const std::shared_ptr<LiveMatch>& match,
                                   Programme programme) {
    return std::make_unique<ViewerScene>(context, match, std::move(programme));
}

std::unique_ptr<Scene> replayScene(Context& context, const Record& record) {
    context.viewer.highlights = false;
    context.viewer.leaveInstantSpeed(context.settings.speed);
    return viewerScene(context, std::make_shared<LiveMatch>(record, context.worker), {});
}

}  // namespace battleship
