#include <algorithm>

#include "game/present/timing/animation_clock.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/help_page.hpp"
#include "game/view/menus/weapons_help.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

constexpr Rect helpPanel = Rect::around(stage.centre(), {1000, 660});

class HelpScene final : public Scene {
public:
    explicit HelpScene(Context& context) : Scene(context) {
        const std::vector<SharedRules>& ruleSets = context.config.ruleSets;
        const auto armed = std::ranges::find_if(
            ruleSets, [](const SharedRules& rules) { return !rules->weapons.blue.empty(); });
        if (armed != ruleSets.end()) armed_ = *armed;
        if (context.match && !context.match->session().setup().rules->weapons.blue.empty()) {
            armed_ = context.match->session().setup().rules;
            showsWeapons_ = true;
        }
        const std::vector<std::pair<std::string, bool>> pages{{tr("The basics"), false},
                                                              {tr("Weapons"), true}};
        if (armed_)
            controls_.add<Selector>("page", helpPanel.inset(32, 22).topPart(38).rightPart(260),
                                    showsWeapons_, pages);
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
        if (showsWeapons_) {
            drawWeaponsHelp(canvas, helpPanel.inset(32, 84), *armed_);
        } else {
            drawHelp(canvas, helpPanel.inset(32, 84), time_.seconds());
        }
        controls_.draw(canvas);
    }

private:
    /// The rules of the match in play if they have weapons, or else the first that do.
    SharedRules armed_;
    bool showsWeapons_ = false;
    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> helpScene(Context& context) {
    return std::make_unique<HelpScene>(context);
}

}  // namespace battleship
