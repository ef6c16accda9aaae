#include "game/scenes/match/handover_scene.hpp"

#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/shell/flow.hpp"
#include "game/view/deployment/handover_page.hpp"

namespace battleship {

HandoverScene::HandoverScene(Context& context)
    : Scene(context), side_(context.match->session().referee().turn()) {
    const Setup& setup = context.match->session().setup();
    const bool deploying = context.match->session().referee().phase() == Phase::Deployment;
    const std::string player = commanderName(setup, side_);
    headline_ =
        deploying ? tr("{player}, deploy your fleet", player) : tr("{player} has the guns", player);
    advice_ = deploying ? tr("{player}, look away until you are called back.",
                             commanderName(setup, opponent(side_)))
                        : tr("Both fleets are now hidden, so you can both watch the screen.");
    addMainButton("ready", Rect::around({stage.centre().x, 548}, {280, 52}),
                  {deploying ? tr("Ready to deploy") : tr("To battle"), "check"},
                  [this] { context_.stack.pop(); });
    addButton("menu", layout::page.back, {tr("Menu"), "back"}, [this] { back(); });
}

void HandoverScene::back() {
    showMenu(context_);
}

void HandoverScene::draw(Canvas& canvas) const {
    drawHandover(canvas, side_, headline_, advice_);
    controls_.draw(canvas);
}

}  // namespace battleship
