#include "game/view/menus/match_card.hpp"

#include <utility>

#include "game/language/translation.hpp"
#include "game/view/menus/stored_card.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

MatchCard::MatchCard(MatchSummary match)
    : match_(std::move(match)),
      charts_{SmallChart(match_.oceans.blue), SmallChart(match_.oceans.red)} {}

void MatchCard::print(Canvas& canvas, const Rect& sheet) const {
    const float zoom = cardZoom(sheet, size);
    Rect rest = sheet.inset(14 * zoom, 10 * zoom);

    Rect head = rest.cutTop(50 * zoom, 4);
    for (const std::string& emblem : match_.emblems) {
        const Rect badge = head.cutLeft(head.height, theme::tight);
        drawSprite(canvas, {{emblem}}, {badge.centre(), badge.size()});
    }
    head.cutLeft(theme::tight);
    const Colour ink = match_.ink ? theme::inks[*match_.ink] : theme::faintInk;
    printCardHead(canvas, head, match_.standing, ink, match_.title, zoom);
    printCardFoot(canvas, rest.cutBottom(32 * zoom, 4),
                  joined({match_.date, match_.rules, match_.length}, " · "), zoom);

    for (const Side side : bothSides) {
        Rect waters = rest.column(side == Side::Blue ? 0 : 1, 2, theme::gap);
        const Rect caption = waters.cutBottom(20 * zoom);
        charts_[side].draw(canvas, waters);
        drawInside(canvas, match_.afloat[side], caption,
                   theme::figures.sized(13 * zoom).in(theme::inks[side]).centred());
    }
}

}  // namespace battleship
