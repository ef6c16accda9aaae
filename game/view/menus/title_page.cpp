#include "game/view/menus/title_page.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/menus/convoy.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawTitlePage(Canvas& canvas, float left, float time) {
    drawConvoy(canvas, stage.rightPart(624), time);
    Rect window = canvas.viewport().bounds();
    const Colour shade = theme::abyss.faded(0.66F);
    fillRect(canvas, window.cutLeft(200 - window.x), shade);
    fillAcross(canvas, window.leftPart(560), shade, shade.faded(0));

    canvas.text(upperCase(tr("Pacific Theatre  ·  1942")), {left + 2, 84},
                {Font::Strong, 14, theme::brass, Align::Left, 0.3F});
    drawOnSea(canvas, tr("BATTLESHIP"), {left - 4, 144}, 640, theme::display);
    fillAcross(canvas, {left, 194, 540, 2}, theme::brass, theme::brass.faded(0));
    drawOnSea(canvas, story()[0], {left, 220}, 600, theme::body);
    drawOnSea(canvas, story()[1], {left, 244}, 600, theme::body);
}

}  // namespace battleship
