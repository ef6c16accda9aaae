#include "game/view/menus/match_card.hpp"

#include <algorithm>
#include <utility>

#include "game/present/wording/match_words.hpp"
#include "game/view/paint/materials.hpp"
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
    const TextStyle details = theme::printed.sized(14 * zoom);
    Rect rest = sheet.inset(14 * zoom, 10 * zoom);

    Rect head = rest.cutTop(46 * zoom, 6);
    for (const std::string& emblem : match_.emblems) {
        const Rect badge = head.cutLeft(head.height, theme::tight);
        drawSprite(canvas, {{emblem}}, {badge.centre(), badge.size()});
    }
    head.cutLeft(theme::tight);
    drawFitted(canvas, match_.title, head.at(0, 0.3F), head.width - 30,
               theme::label.sized(17 * zoom).in(theme::ink));
    drawFitted(canvas, joined({match_.rules, match_.date}, " · "), head.at(0, 0.76F), head.width,
               details);

    Rect foot = rest.cutBottom(36 * zoom, 6);
    const Rect play = foot.cutRight(foot.height, theme::gap).inset(0, 1);
    drawKey(canvas, play);
    drawIcon(canvas, "play", play.centre(), 18 * zoom, theme::foam);
    drawStamp(canvas, match_.standing, foot.cutRight(124 * zoom, theme::gap).inset(0, 2),
              match_.winner ? theme::inks[*match_.winner] : theme::faintInk);
    drawInside(canvas, match_.length, foot, details);

    charts_.blue.draw(canvas, rest.column(0, 2, theme::gap));
    charts_.red.draw(canvas, rest.column(1, 2, theme::gap));
}

}  // namespace battleship
