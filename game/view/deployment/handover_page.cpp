#include "game/view/deployment/handover_page.hpp"

#include "engine/text/unicode.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawHandover(Canvas& canvas, Side side, std::string_view headline, std::string_view advice) {
    const float middle = stage.centre().x;
    const Colour colour = theme::sides[side];
    const Rect band = Rect::around({middle, 426}, {canvas.viewport().bounds().width, 140});
    fillRibbon(canvas, band, theme::abyss.faded(0.75F));
    for (const float edge : {band.y, band.bottom()})
        fillRibbon(canvas, {band.x, edge, band.width, 1}, colour);
    drawSprite(canvas, sheets::glow,
               {.at = {middle, 218},
                .size = {520, 440},
                .colour = colour.faded(0.3F),
                .blend = Blend::Add});
    drawCrest(canvas, side, {middle, 218}, 220);
    canvas.text(upperCase(navyName(side)), {middle, 384},
                theme::caption.sized(14).in(colour).centred());
    drawFitted(canvas, upperCase(headline), {middle, 424}, 1000, theme::title.sized(40).centred());
    drawFitted(canvas, advice, {middle, 468}, 1000, theme::body.centred());
}

}  // namespace battleship
