#include "game/view/menus/title_page.hpp"

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/menus/convoy.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawTitlePage(Canvas& canvas, const layout::Title& layout, float time) {
    drawConvoy(canvas, layout.convoy, time);
    drawSprite(canvas, {{"emblems/title"}}, {layout.mark.centre(), layout.mark.size()});

    drawPaper(canvas, layout.orders);
    drawPaperClip(canvas, layout.orders.at(0.03F, 0));
    Rect words = layout.orders.inset(30, 6);
    drawInside(canvas, upperCase(tr("Pacific Theatre  ·  1942")), words.cutTop(20),
               {Font::Strong, 14, theme::inks.red, Align::Centre, 0.25F});
    drawCentredParagraph(canvas, premise()[0] + ' ' + premise()[1], words,
                         theme::printed.centred());
}

}  // namespace battleship
