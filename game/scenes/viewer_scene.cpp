#include "game/scenes/viewer_scene.hpp"

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "game/present/commentary.hpp"
#include "game/present/layout.hpp"
#include "game/present/speed.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/debrief_scene.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/game_over_scene.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/panels/odds_panel.hpp"
#include "game/view/widgets/timeline.hpp"

namespace battleship {
namespace {

constexpr Rect oddsPanel{488, 68, 176, 340};
constexpr Rect optionsColumn{488, 416, 176, 144};
constexpr Rect commentaryPanel{48, 568, 1056, 32};
constexpr Rect transportPanel{48, 608, 244, 104};
constexpr Rect timelinePanel{300, 608, 804, 104};
constexpr float secondsBetweenMatches = 2.5F;

}  // namespace

ViewerScene::ViewerScene(Context& context, const Record& record, Series series)
    : Scene(context, Controls::Keys::AfterTab),
      live_(!record.winner()),
      series_(series),
      viewing_(record, context.config.messages, context.worker,
               [&context](const Record& moved) { context.logbook.keep(moved); }),
      insight_(context.analyst),
      show_(std::make_unique<BattleShow>(record.setup, viewing_.shown(), context.settings,
                                         context.speaker)) {
    show_->field.moveTo(layout::viewerBoards);
    viewing_.showFleets(context.viewer.fleets);
    addTransport();
    addOptions();
    addButton(layout::pauseButton, {"", live_ ? "settings" : "back"}, [this] {
        back();
    }).withTip(live_ ? "Menu (Esc)" : "Back (Esc)");
    addMuteButton();
}

void ViewerScene::addTransport() {
    const Rect steps = transportPanel.inset(theme::gap).row(0, 2, theme::gap);
    const Rect speeds = transportPanel.inset(theme::gap).row(1, 2, theme::gap);
    float& speed = context_.viewer.speed;
    addButton(steps.column(0, 3, theme::gap), {"−1"}, [this] {
        step(-1);
    }).withTip("One turn back (Left)");
    addButton(steps.column(1, 3, theme::gap), {}, [this] { togglePause(); })
        .changing([this](Button::Face& face) {
            const bool stopped = paused_ || (viewing_.atEnd() && !live_);
            face = {"", stopped ? "play" : "pause",
                    stopped ? Button::Look::Primary : Button::Look::Plain};
        })
        .withTip("Pause or play (Space)");
    addButton(steps.column(2, 3, theme::gap), {"+1"}, [this] {
        step(1);
    }).withTip("One turn on (Right)");
    addButton(speeds.column(0, 3, theme::gap), {"Slower"}, [&speed] {
        speed = nextSpeed(speed, -1);
    }).withTip("Slower (Down)");
    addButton(speeds.column(2, 3, theme::gap), {"Faster"}, [&speed] {
        speed = nextSpeed(speed, 1);
    }).withTip("Faster (Up)");
    controls_.add<Timeline>(
        timelinePanel,
        [this] {
            return Timeline::State{insight_.forecasts(), viewing_.landed(),
                                   viewing_.record().turns.size(), !live_};
        },
        [this](std::size_t turnCount) { seek(turnCount); });
}

void ViewerScene::addOptions() {
    const auto addSwitch = [this](int row, const std::string& label, bool& on,
                                  const std::string& tip) {
        addButton(optionsColumn.row(row, 3, theme::gap), {.label = label, .align = Align::Left},
                  [&on] { on = !on; })
            .changing([&on](Button::Face& face) { face.detail = on ? "On" : "Off"; })
            .withTip(tip);
    };
    addSwitch(0, "Heat map", context_.viewer.heat,
              "Where each shooter should think the ships are (H)");
    addSwitch(1, "Fleets", context_.viewer.fleets, "Show or hide both fleets (F)");
    if (live_) {
        addSwitch(2, "Keep replay", series_.keepsReplays,
                  "While this is on, each match that ends is listed under Replays");
    } else {
        addButton(optionsColumn.row(2, 3, theme::gap), {.label = "Debrief", .align = Align::Left},
                  [this] { open<DebriefScene>(viewing_.record()); });
    }
}

Mood ViewerScene::mood() const {
    return {.score = {.battle = 1, .climax = viewing_.shown().tension()},
            .live = !paused_ && (live_ || !viewing_.atEnd())};
}

void ViewerScene::back() {
    if (live_) {
        open<PauseScene>(viewing_.record().setup, Side::Blue, nullptr);
    } else {
        Scene::back();
    }
}

void ViewerScene::togglePause() {
    const bool watchAgain = viewing_.atEnd() && !live_;
    if (watchAgain) seek(0);
    paused_ = !paused_ && !watchAgain;
}

void ViewerScene::step(int direction) {
    paused_ = true;
    if (direction > 0) viewing_.step();
    if (direction < 0 && viewing_.begun() > 0) seek(viewing_.begun() - 1);
}

void ViewerScene::seek(std::size_t turnCount) {
    paused_ = true;
    viewing_.seek(turnCount);
    show_->field.jumpTo(viewing_.shown());
}

bool ViewerScene::handle(const Input& input) {
    pointer_ = input.fromPointer() ? std::optional(input.at) : std::nullopt;
    if (Scene::handle(input)) return true;
    ViewerChoices& choices = context_.viewer;
    if (input.confirms()) {
        togglePause();
    } else if (input.arrow().x != 0) {
        step(static_cast<int>(input.arrow().x));
    } else if (input.arrow().y != 0) {
        choices.speed = nextSpeed(choices.speed, -static_cast<int>(input.arrow().y));
    } else if (input.is('h') || input.is('f')) {
        bool& on = input.is('h') ? choices.heat : choices.fleets;
        on = !on;
    } else if (input.is(Input::Kind::Press)) {
        viewing_.skip();
    } else {
        return false;
    }
    return true;
}

void ViewerScene::update(float seconds) {
    const ViewerChoices& choices = context_.viewer;
    viewing_.showFleets(choices.fleets);
    std::vector<Cue> cues = viewing_.update(seconds, choices.speed, !paused_);
    if (choices.speed >= instantSpeed) {
        // Acted out, the match would be a blur of spray and one long roar.
        cues.clear();
        show_->field.ceaseFire();
    }
    const ShownBattle& shown = viewing_.shown();
    insight_.update(viewing_.record(), shown, viewing_.landed());
    for (const Side side : bothSides)
        show_->field.showOdds(side,
                              choices.heat && !shown.winner ? insight_.oddsOver(side) : nullptr);
    show_->update(seconds, choices.speed, cues, shown);
    show_->plaque.update(seconds, plaqueContent());
    if (std::exchange(commentedOn_, viewing_.begun()) != viewing_.begun()) {
        commentary_ = commentedOn_ == 0 ? ""
                                        : commentaryOn(viewing_.record(), commentedOn_ - 1,
                                                       context_.settings.notation);
    }
    Scene::update(seconds);
    endedFor_ = shown.winner && !paused_ ? endedFor_ + seconds * choices.speed : 0;
    if (live_ && shown.winner) endLiveMatch();
}

void ViewerScene::endLiveMatch() {
    const Record& record = viewing_.record();
    Series series = series_;
    ++series.wins[record.winner().value()];
    if (!series.decided() && endedFor_ < secondsBetweenMatches) return;
    const bool kept = series_.keepsReplays && context_.logbook.keepReplay(record);
    if (series.decided()) {
        context_.stack.reset(std::make_unique<GameOverScene>(context_, record, viewing_.shown(),
                                                             std::move(show_), series, kept),
                             SceneStack::Entrance::Cut);
    } else {
        startMatch(context_, record.setup.rematch(), series);
    }
}

TurnPlaque::Content ViewerScene::plaqueContent() const {
    const ShownBattle& shown = viewing_.shown();
    const Side side = shown.winner.value_or(shown.turn);
    Series series = series_;
    if (shown.winner) ++series.wins[side];
    const std::string_view doing = paused_ ? "is next" : "firing";
    const std::string rules =
        viewing_.record().setup.rules->name + " rules" + aidSuffix(viewing_.record());
    const std::string standing =
        series.bestOf == 1 ? rules : fmt::format("{}  ·  {}", series.name(), series.score());
    // At this pace the turn changes hands too fast to read.
    if (context_.viewer.speed >= instantSpeed && !paused_ && !shown.winner)
        return {"FULL SPEED AHEAD", standing, theme::brass, Side::Blue};
    return {upperCase(fmt::format("{} {}", colourName(side), shown.winner ? "wins" : doing)),
            standing, theme::sides[side], side};
}

void ViewerScene::draw(Canvas& canvas) const {
    const ShownBattle& shown = viewing_.shown();
    show_->draw(canvas, shown);
    drawOddsPanel(canvas, oddsPanel, {insight_.oddsOver(Side::Red), insight_.oddsOver(Side::Blue)});

    std::string line = commentary_.empty() ? "The guns are laid. No shots fired yet." : commentary_;
    if (viewing_.begun() > 0 && viewing_.landed() == viewing_.begun())
        line += ' ' + sentence(turnOutcome(shown.log.back().shots, context_.settings.notation));
    drawPanel(canvas, commentaryPanel);
    drawCentredParagraph(canvas, line, commentaryPanel.inset(theme::pad, 0), theme::body.centred());
    drawPanel(canvas, transportPanel);
    drawInside(canvas, speedName(context_.viewer.speed),
               transportPanel.inset(theme::gap).row(1, 2, theme::gap).column(1, 3, theme::gap),
               theme::label.centred());
    controls_.draw(canvas);
    for (const Side side : bothSides) {
        if (pointer_)
            drawChanceUnder(canvas, *pointer_, show_->field.board(side), insight_.oddsOver(side),
                            context_.settings.notation);
    }
}

}  // namespace battleship
