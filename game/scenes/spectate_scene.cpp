#include "game/scenes/spectate_scene.hpp"

#include <fmt/core.h>

#include "game/present/layout.hpp"
#include "game/present/speed.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/game_over_scene.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/chrome.hpp"
#include "game/view/text.hpp"

namespace battleship {
namespace {

constexpr Rect helmRow = layout::helm.inset(theme::gap, 16);

constexpr Rect helmButton(float x) {
    return {helmRow.x + x, helmRow.y, 36, helmRow.height};
}

}  // namespace

SpectateScene::SpectateScene(Context& context, Duel duel)
    : Scene(context, Controls::Keys::AfterTab),
      show_(std::make_unique<BattleShow>(context, std::move(duel))),
      speed_(context.settings.speed) {
    addButton(helmButton(0), {}, [this] { paused_ = !paused_; })
        .changing([this](Button::Face& face) {
            face = {"", paused_ ? "play" : "pause",
                    paused_ ? Button::Look::Primary : Button::Look::Plain};
        })
        .withTip("Pause or play (Space)");
    addButton(helmButton(40), {"", "step"}, [this] { step(); }).withTip("One turn (Right)");
    addButton(helmButton(88), {"−"}, [this] { changeSpeed(-1); }).withTip("Slower (Down)");
    addButton(helmButton(188), {"+"}, [this] { changeSpeed(1); }).withTip("Faster (Up)");
    addButton(layout::pauseButton, {"", "settings"}, [this] { back(); }).withTip("Menu (Esc)");
    addMuteButton();
}

Mood SpectateScene::mood() const {
    return {.score = {.battle = 1, .climax = show_->shown().tension()}, .live = !paused_};
}

void SpectateScene::back() {
    open<PauseScene>(show_->setup(), Side::Blue, nullptr);
}

void SpectateScene::step() {
    show_->driver.skip();
    paused_ = true;
    stepping_ = true;
}

void SpectateScene::changeSpeed(int direction) {
    speed_ = nextSpeed(speed_, direction);
}

bool SpectateScene::handle(const Input& input) {
    if (Scene::handle(input)) return true;
    if (input.confirms()) {
        paused_ = !paused_;
    } else if (input.is(Key::Right)) {
        step();
    } else if (input.is(Key::Up) || input.is('+') || input.is('=')) {
        changeSpeed(1);
    } else if (input.is(Key::Down) || input.is('-')) {
        changeSpeed(-1);
    } else if (input.is(Input::Kind::Press)) {
        show_->driver.skip();
    } else {
        return false;
    }
    return true;
}

void SpectateScene::update(float seconds) {
    const bool wasIdle = !show_->driver.busy();
    const bool cued = !show_->update(seconds, speed_, {}, paused_ && !stepping_).empty();
    if (wasIdle && cued) stepping_ = false;
    const Side turn = show_->shown().turn;
    show_->plaque.update(
        seconds,
        {upperCase(fmt::format("{} {}", colourName(turn), paused_ ? "is next" : "firing")),
         paused_ ? "Paused" : show_->setup().rules->name + " rules", theme::sides[turn], turn});
    Scene::update(seconds);
    if (show_->shown().winner)
        context_.stack.reset(std::make_unique<GameOverScene>(context_, std::move(show_)),
                             SceneStack::Entrance::Cut);
}

void SpectateScene::draw(Canvas& canvas) const {
    show_->draw(canvas);

    drawPanel(canvas, layout::helm);
    drawInside(canvas, speedName(speed_), {helmRow.x + 126, helmRow.y, 60, helmRow.height},
               theme::label.sized(15).centred());
    controls_.draw(canvas);
}

}  // namespace battleship
