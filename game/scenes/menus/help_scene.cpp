#include "game/scenes/menus/help_scene.hpp"

#include "game/view/menus/help_page.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

constexpr Rect helpPanel = Rect::around(stage.centre(), {1000, 660});

}  // namespace

HelpScene::HelpScene(Context& context) : Scene(context) {
    addMainButton("done",
                  Rect::around(helpPanel.bottomPart(88).centre(), {240, theme::buttonHeight}),
                  {tr("Aye aye"), "check"}, [this] { back(); });
}

void HelpScene::update(float seconds) {
    Scene::update(seconds);
    time_.advance(seconds);
}

void HelpScene::draw(Canvas& canvas) const {
    drawDialog(canvas, helpPanel, title());
    drawHelp(canvas, helpPanel.inset(32, 84), time_.seconds());
    controls_.draw(canvas);
}

}  // namespace battleship
