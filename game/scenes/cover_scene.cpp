#include "game/scenes/cover_scene.hpp"

#include "engine/io/text.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

CoverScene::CoverScene(Context& context, Words words) : Scene(context), words_(std::move(words)) {
    addMainButton(Rect::around({stage.centre().x, 548}, {280, 52}), {words_.button, "check"},
                  [this] { context_.stack.pop(); });
    addButton({48, 648, 160, 48}, {"Menu", "back"}, [this] { back(); });
}

void CoverScene::back() {
    showMenu(context_);
}

void CoverScene::draw(Canvas& canvas) const {
    const float middle = stage.centre().x;
    const Colour colour = theme::sides[words_.side];
    const Rect window = canvas.viewport().bounds();
    const Rect band{window.x, 356, window.width, 140};
    fillRibbon(canvas, band, theme::abyss.faded(0.75F));
    for (const float edge : {band.y, band.bottom()})
        fillRibbon(canvas, {band.x, edge, band.width, 1}, colour);
    drawSprite(canvas, sheets::glow,
               {.at = {middle, 218},
                .size = {520, 440},
                .colour = colour.faded(0.3F),
                .blend = Blend::Add});
    drawCrest(canvas, words_.side, {middle, 218}, 220);
    canvas.text(upperCase(navyName(words_.side)), {middle, 384},
                theme::caption.sized(14).in(colour).centred());
    drawFitted(canvas, upperCase(words_.headline), {middle, 424}, 1000,
               theme::title.sized(40).centred());
    drawFitted(canvas, words_.advice, {middle, 468}, 1000, theme::body.centred());
    controls_.draw(canvas);
}

}  // namespace battleship
