#include "game/view/career/rank_plate.hpp"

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

void RankPlate::draw(Canvas& canvas) const {
    Rect plate = area().moved({0, press.value()});
    drawKey(canvas, plate, theme::keyPaint(hover.value()));
    plate = plate.inset(6, 2);
    drawShoulderBoard(canvas, plate.cutLeft(2 * plate.height, 10), rank_);
    drawFitted(canvas, upperCase(rankName(rank_)), plate.at(0, 0.3F), plate.width,
               theme::heading.sized(16));
    drawFitted(canvas, tr("Service record"), plate.at(0, 0.74F), plate.width,
               theme::note.sized(13).in(theme::foam));
}

}  // namespace battleship
