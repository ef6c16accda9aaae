#include "game/present/timing/animation_clock.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/help_page.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

constexpr Rect helpPanel = Rect::around(stage.centre(), {1000, 660});

class HelpScene final : public Scene {
public:
    explicit HelpScene(Context& context) : Scene(context) {
        addMainButton("done",
                      Rect::around(helpPanel.bottomPart(88).centre(), {240, theme::buttonHeight}),
                      {tr("Aye aye"), "check"}, [this] { back(); });
    }

    std::string title() const override { return tr("How to play"); }
    bool isOverlay() const override { return true; }

    void update(float seconds) override {
        Scene::update(seconds);
        time_.advance(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, helpPanel, title());
        drawHelp(canvas, helpPanel.inset(32, 84), time_.seconds());
        controls_.draw(canvas);
    }

private:
    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> helpScene(Context& context) {
    return std::make_unique<HelpScene>(context);
}

}  // namespace battleship
