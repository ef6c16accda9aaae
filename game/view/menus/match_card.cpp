#include "game/view/menus/match_card.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/materials.hpp"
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

    Rect head = rest.cutTop(50 * zoom, 4);
    for (const std::string& emblem : match_.emblems) {
        const Rect badge = head.cutLeft(head.height, theme::tight);
        drawSprite(canvas, {{emblem}}, {badge.centre(), badge.size()});
    }
    head.cutLeft(theme::tight);
    drawFitted(canvas, upperCase(match_.standing), head.at(0, 0.26F), head.width - 30,
               theme::heading.sized(24 * zoom).in(match_.ink ? theme::inks[*match_.ink]
                                                             : theme::faintInk));
    drawFitted(canvas, match_.title, head.at(0, 0.76F), head.width,
               theme::label.sized(16 * zoom).in(theme::ink));

    Rect foot = rest.cutBottom(32 * zoom, 4);
    const Rect play = foot.cutRight(44 * zoom, theme::gap);
    drawKey(canvas, play);
    drawIcon(canvas, "play", play.centre(), 18 * zoom, theme::foam);
    drawInside(canvas, joined({match_.date, match_.rules, match_.length}, " · "), foot, details);

    for (const Side side : bothSides) {
        Rect waters = rest.column(side == Side::Blue ? 0 : 1, 2, theme::gap);
        const Rect caption = waters.cutBottom(20 * zoom);
        charts_[side].draw(canvas, waters);
        drawInside(canvas, match_.afloat[side], caption,
                   theme::figures.sized(13 * zoom).in(theme::inks[side]).centred());
    }
}

}  // namespace battleship
