#include "game/scenes/game_over_scene.hpp"

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/debrief_scene.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/viewer_scene.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/panels/verdict.hpp"

namespace battleship {
namespace {

constexpr PerSide<Rect> boardsApart{{16, 216, 404, 404}, {732, 216, 404, 404}};
constexpr Rect tallies{436, 376, 280, 148};
constexpr float partingSeconds = 0.7F;
constexpr float musicReturnsSeconds = 6;

}  // namespace

GameOverScene::GameOverScene(Context& context, Record record, ShownBattle shown,
                             std::unique_ptr<BattleShow> show, Series series, bool kept)
    : Scene(context),
      record_(std::move(record)),
      shown_(std::move(shown)),
      show_(std::move(show)),
      boardsAtFirst_(show_->field.slots()),
      series_(series),
      kept_(kept),
      winner_(record_.winner().value()),
      defeat_(record_.setup.mode() == Mode::PlayerVsComputer &&
              !record_.setup.seats[winner_].isPerson()),
      headline_(verdictOn(record_.setup, winner_)) {
    constexpr Rect middleRow{436, 588, 280, 42};
    addMainButton({436, 532, 280, 48}, {"Rematch", "rotate"},
                  [this] { startMatch(context_, record_.setup.rematch(), {series_.bestOf}); });
    addButton(middleRow.column(0, 2, theme::gap), {"Debrief", "crosshair"},
              [this] { open<DebriefScene>(record_); });
    if (record_.setup.mode() == Mode::ComputerVsComputer) {
        addButton(middleRow.column(1, 2, theme::gap), {},
                  [this] { kept_ = context_.logbook.keepReplay(record_); })
            .changing([this](Button::Face& face) {
                face = {kept_ ? "Kept" : "Keep replay", kept_ ? "check" : "history"};
            })
            .enabledWhen([this] { return !kept_; });
    } else {
        addButton(middleRow.column(1, 2, theme::gap), {"Replay", "play"},
                  [this] { open<ViewerScene>(record_); });
    }
    addButton(middleRow.moved({0, 50}), {"Menu", "back"}, [this] { back(); });
    addMuteButton();
    context.speaker.play(defeat_ ? Sound::Defeat : Sound::Victory, 0);
}

Mood GameOverScene::mood() const {
    return {.score = {.menu = age_ > musicReturnsSeconds ? 0.7F : 0},
            .light = defeat_ ? Colour{0.6F, 0.6F, 0.68F} : Colour{}};
}

void GameOverScene::back() {
    showMenu(context_);
}

bool GameOverScene::handle(const Input& input) {
    // A click or an Enter meant for the last shot must not start a rematch unseen.
    return (age_ >= partingSeconds || input.is(Input::Kind::Move)) && Scene::handle(input);
}

void GameOverScene::update(float seconds) {
    age_ += seconds;
    const float parted =
        context_.settings.reducedMotion ? 1 : easeInOut(progress(age_, 0, partingSeconds));
    show_->field.moveTo({mix(boardsAtFirst_.blue, boardsApart.blue, parted),
                         mix(boardsAtFirst_.red, boardsApart.red, parted)});
    show_->update(seconds, 1, {}, shown_);
    Scene::update(seconds);
}

std::string GameOverScene::remark() const {
    const Setup& setup = record_.setup;
    const Side loser = opponent(winner_);
    if (setup.mode() == Mode::ComputerVsComputer) {
        const std::string score =
            series_.bestOf == 1
                ? ""
                : fmt::format(" by {} to {}", counted(series_.wins[winner_], "game"),
                              series_.wins[loser]);
        return fmt::format("{} ({}) beats {} ({}){}.{}", commanderName(setup, winner_),
                           colourName(winner_), commanderName(setup, loser), colourName(loser),
                           score, score.empty() ? "" : " The last game is shown.");
    }
    const std::string words = record_.surrendered
                                  ? fmt::format("The {} has surrendered.", navyName(loser))
                                  : fmt::format("“{}”", shown_.radio[defeat_ ? loser : winner_]);
    const std::string aid = aidNote(record_);
    return aid.empty() ? words : words + ' ' + sentence(aid);
}

void GameOverScene::draw(Canvas& canvas) const {
    const Setup& setup = record_.setup;
    show_->draw(canvas, shown_, 1 - progress(age_, 0, 0.25F));
    const Colour colour = setup.mode() == Mode::PlayerVsComputer && !defeat_
                              ? theme::brightBrass
                              : theme::sides[winner_];
    drawVerdict(canvas, {upperCase(headline_), remark(), colour, winner_, !defeat_},
                age_ - partingSeconds / 2);

    const Canvas::Layer arriving(canvas,
                                 progress(age_, partingSeconds * 0.8F, partingSeconds + 0.2F));
    drawTallies(canvas, tallies, {tally(shown_.oceans.red.seen), tally(shown_.oceans.blue.seen)},
                easeOut(progress(age_, partingSeconds, 1.8F)));
    controls_.draw(canvas);
}

}  // namespace battleship
