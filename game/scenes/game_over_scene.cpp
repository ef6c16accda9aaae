#include "game/scenes/game_over_scene.hpp"

#include <fmt/core.h>

#include "game/present/layout.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/flow.hpp"
#include "game/view/chrome.hpp"
#include "game/view/verdict.hpp"

namespace battleship {
namespace {

constexpr PerSide<Rect> boardsApart{{16, 216, 404, 404}, {732, 216, 404, 404}};
constexpr Rect tallies{436, 376, 280, 148};
constexpr float partingSeconds = 0.7F;
constexpr float musicReturnsSeconds = 6;

std::string headlineFor(const Setup& setup, Side winner) {
    if (setup.mode() == Mode::PlayerVsComputer)
        return setup.seats[winner].isPerson() ? "Victory" : "Defeat";
    return setup.mode() == Mode::PlayerVsPlayer ? commanderName(setup, winner) + " wins"
                                                : fmt::format("{} wins", colourName(winner));
}

}  // namespace

GameOverScene::GameOverScene(Context& context, std::unique_ptr<BattleShow> show)
    : Scene(context),
      show_(std::move(show)),
      winner_(show_->shown().winner.value()),
      defeat_(show_->setup().mode() == Mode::PlayerVsComputer &&
              !show_->setup().seats[winner_].isPerson()),
      headline_(headlineFor(show_->setup(), winner_)) {
    addMainButton({436, 532, 280, 48}, {"Rematch", "rotate"},
                  [this] { startMatch(context_, show_->setup().rematch()); });
    addButton({436, 588, 280, theme::buttonHeight}, {"Menu", "back"}, [this] { back(); });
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
    show_->field.moveTo({mix(layout::battleBoards.blue, boardsApart.blue, parted),
                         mix(layout::battleBoards.red, boardsApart.red, parted)});
    show_->update(seconds, 1);
    Scene::update(seconds);
}

void GameOverScene::draw(Canvas& canvas) const {
    const ShownBattle& shown = show_->shown();
    const Setup& setup = show_->setup();
    const Side loser = opponent(winner_);
    show_->draw(canvas, 1 - progress(age_, 0, 0.25F));

    std::string remark = fmt::format("“{}”", shown.radio[defeat_ ? loser : winner_]);
    if (setup.mode() == Mode::ComputerVsComputer) {
        remark = fmt::format("{} ({}) beats {} ({}).", commanderName(setup, winner_),
                             colourName(winner_), commanderName(setup, loser), colourName(loser));
    }
    if (!shown.oceans[loser].seen.afloat().empty())
        remark = fmt::format("The {} has surrendered.", navyName(loser));
    const Colour colour = setup.mode() == Mode::PlayerVsComputer && !defeat_
                              ? theme::brightBrass
                              : theme::sides[winner_];
    drawVerdict(canvas, {upperCase(headline_), remark, colour, winner_, !defeat_},
                age_ - partingSeconds / 2);

    const Canvas::Layer arriving(canvas,
                                 progress(age_, partingSeconds * 0.8F, partingSeconds + 0.2F));
    drawTallies(canvas, tallies, {tally(shown.oceans.red.seen), tally(shown.oceans.blue.seen)},
                easeOut(progress(age_, partingSeconds, 1.8F)));
    controls_.draw(canvas);
}

}  // namespace battleship
