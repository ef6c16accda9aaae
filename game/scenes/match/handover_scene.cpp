#include <string>

#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/deployment/handover_page.hpp"

namespace battleship {
namespace {

class HandoverScene final : public Scene {
public:
    explicit HandoverScene(Context& context)
        : Scene(context),
          setup_(context.match->session().setup()),
          side_(context.match->session().referee().turn()) {
        const bool deploying = context.match->session().referee().phase() == Phase::Deployment;
        const std::string player = commanderName(setup_, side_);
        headline_ = deploying ? tr("{player}, deploy your fleet", player)
                              : tr("{player} has the guns", player);
        advice_ = deploying ? tr("{player}, look away until you are called back.",
                                 commanderName(setup_, opponent(side_)))
                            : tr("Both fleets are now hidden, so you can both watch the screen.");
        addMainButton("ready", Rect::around({stage.centre().x, 548}, {280, 52}),
                      {deploying ? tr("Ready to deploy") : tr("To battle"), "check"},
                      [this] { context_.stack.pop(); });
        addButton("menu", layout::page.back, {tr("Menu"), "back"}, [this] { back(); });
    }

    std::string title() const override { return headline_; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.45F), .match = &setup_}; }

    void draw(Canvas& canvas) const override {
        drawHandover(canvas, side_, headline_, advice_);
        controls_.draw(canvas);
    }

private:
    void back() override { showMenu(context_); }

    Setup setup_;
    Side side_;
    std::string headline_;
    std::string advice_;
};

}  // namespace

std::unique_ptr<Scene> handoverScene(Context& context) {
    return std::make_unique<HandoverScene>(context);
}

}  // namespace battleship
