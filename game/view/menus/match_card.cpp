#include "game/view/menus/match_card.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

MatchCard::MatchCard(MatchSummary match)
    : match_(std::move(match)),
      charts_{SmallChart(match_.oceans.blue), SmallChart(match_.oceans.red)} {}

void MatchCard::print(Canvas& canvas, const Rect& sheet) const {
    const float zoom =
        std::clamp(std::min(sheet.width / size.x, sheet.height / size.y), 1.0F, 1.3F);
    const TextStyle typed = theme::typed.sized(13 * zoom);
    Rect rest = sheet.inset(14 * zoom, 10 * zoom);

    Rect head = rest.cutTop(46 * zoom, 6);
    for (const std::string& emblem : match_.emblems) {
        const Rect badge = head.cutLeft(head.height, theme::tight);
        drawSprite(canvas, {{emblem}}, {badge.centre(), badge.size()});
    }
    head.cutLeft(theme::tight);
    drawFitted(canvas, upperCase(match_.title), head.at(0, 0.3F), head.width - 30,
               theme::heading.sized(18 * zoom).in(theme::ink));
    drawFitted(canvas, match_.rules, head.at(0, 0.76F), head.width, typed);

    Rect foot = rest.cutBottom(36 * zoom, 6);
    drawStamp(canvas, match_.standing, foot.cutRight(128 * zoom, theme::gap).inset(0, 2),
              match_.winner ? theme::inks[*match_.winner] : theme::faintInk);
    drawFitted(canvas, match_.date, foot.at(0, 0.28F), foot.width, typed);
    drawFitted(canvas, match_.length, foot.at(0, 0.78F), foot.width, typed.in(theme::faintInk));

    charts_.blue.draw(canvas, rest.column(0, 2, theme::gap));
    charts_.red.draw(canvas, rest.column(1, 2, theme::gap));
}

}  // namespace battleship
