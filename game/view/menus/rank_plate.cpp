#include "game/view/menus/rank_plate.hpp"

#include <string>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawShoulderBoard(Canvas& canvas, const Rect& area, int rank, Colour tint) {
    const std::string sprite = "ranks/" + std::to_string(rank);
    drawSprite(canvas, {{sprite}}, {area.centre(), area.size(), tint});
}

void drawRankChange(Canvas& canvas, const Rect& area, int from, int to) {
    drawPaper(canvas, area, theme::manila);
    Rect words = area.inset(8, 4);
    drawShoulderBoard(canvas, words.cutLeft(2 * words.height, 10), to);
    drawFitted(canvas, to > from ? tr("Promoted to") : tr("Reduced to"), words.at(0, 0.25F),
               words.width,
               theme::printed.sized(14).in(to > from ? theme::inks.blue : theme::inks.red));
    drawFitted(canvas, upperCase(rankName(to)), words.at(0, 0.72F), words.width,
               theme::heading.sized(18).in(theme::ink));
}

void RankPlate::draw(Canvas& canvas) const {
    Rect plate = area().moved({0, press.value()});
    drawKey(canvas, plate, theme::slate.dimmed(1 + 0.26F * hover.value()));
    plate = plate.inset(6, 2);
    drawShoulderBoard(canvas, plate.cutLeft(2 * plate.height, 10), rank_);
    drawFitted(canvas, upperCase(rankName(rank_)), plate.at(0, 0.3F), plate.width,
               theme::heading.sized(16));
    drawFitted(canvas, tr("Service record"), plate.at(0, 0.74F), plate.width,
               theme::note.sized(13).in(theme::foam));
}

}  // namespace battleship
