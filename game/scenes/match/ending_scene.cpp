#include "game/scenes/match/ending_scene.hpp"

#include <utility>

#include "game/language/translation.hpp"
#include "game/scenes/screens.hpp"

namespace battleship {
namespace {

constexpr float musicReturnsSeconds = 6;

}  // namespace

EndingScene::EndingScene(Context& context, Record record, ShownBattle shown,
                         std::unique_ptr<BattleShow> show)
    : FullScreen(context),
      record_(std::move(record)),
      shown_(std::move(shown)),
      show_(std::move(show)) {}

Mood EndingScene::mood() const {
    return {.music = {.menu = age_ > musicReturnsSeconds ? 0.7F : 0},
            .light = isDefeat() ? Colour{0.6F, 0.6F, 0.68F} : Colour{},
            .match = &record_.setup};
}

bool EndingScene::handle(const Input& input) {
    // A click or an Enter meant for the last shot must not start a rematch unseen.
    return (age_ >= partingSeconds || input.is(Input::Kind::Move)) && Scene::handle(input);
}

void EndingScene::update(float seconds) {
    age_ += seconds;
    moveBoards();
    show_->update(seconds, 1, {}, shown_);
    Scene::update(seconds);
}

void EndingScene::layOutFrame(bool withConsole) {
    layout_ = layout::GameOver(page_.screen, withConsole);
    moveBoards();
}

void EndingScene::moveBoards() {
    const float parted =
        context_.settings.reducedMotion ? 1 : easeInOut(progress(age_, 0, partingSeconds));
    show_->moveTo(layout::blend(frameAtFirst_, layout_.frame, parted));
}

void EndingScene::addDebriefButton() {
    addButton("debrief", layout_.review.column(0, 2, theme::gap), {tr("Debrief"), "crosshair"},
              [this] { open(debriefScene(context_, record_)); });
}

void EndingScene::addReplayButton() {
    addButton("replay", layout_.review.column(1, 2, theme::gap), {tr("Replay"), "play"},
              [this] { open(replayScene(context_, record_)); });
}

void EndingScene::drawFrame(Canvas& canvas) const {
    show_->draw(canvas, shown_, 1 - progress(age_, 0, 0.25F));
}

Verdict EndingScene::verdict(const std::string& remark) const {
    const std::optional<Side> winner = record_.winner();
    if (!winner) return {upperCase(title()), remark, theme::mist, "", false};
    return {upperCase(title()), remark,
            viewpoint_.ownSide() == winner ? theme::brightBrass
                                           : theme::sides[isDefeat() ? Side::Red : *winner],
            show_->nameplates()[*winner].emblem, !isDefeat()};
}

void EndingScene::drawCountedTallies(Canvas& canvas, const std::string& heading) const {
    drawTallies(canvas, layout_.tallies, shown_, easeOut(progress(age_, partingSeconds, 1.8F)),
                heading);
}

}  // namespace battleship
