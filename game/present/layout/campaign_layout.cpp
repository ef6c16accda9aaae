#include "game/present/layout/campaign_layout.hpp"

#include <algorithm>

#include "game/present/layout/screen_layout.hpp"

namespace battleship::layout {

ChartAndSheet::ChartAndSheet(const Rect& screen, float aspect) {
    constexpr float between = 16;
    constexpr Vec2 leastSheet{396, 360};
    const Rect body = Page{screen}.body;
    if (isTall(screen)) {
        const float height = std::min(body.width / aspect, body.height - leastSheet.y - between);
        sheet = centred(body, {body.width, height + between + 1.25F * leastSheet.y});
        chart = centred(sheet.cutTop(height, between), {height * aspect, height});
        return;
    }
    const float width = std::min(body.height * aspect, body.width - leastSheet.x - between);
    sheet =
        centred(body, {width + between + 1.3F * leastSheet.x, std::max(width / aspect, 620.0F)});
    chart = centred(sheet.cutLeft(width, between), {width, width / aspect});
}

SheetHalves::SheetHalves(const Rect& sheet, float share) : second(sheet.inset(18, 12)) {
    first = sheet.width > 1.5F * sheet.height ? second.cutLeft(second.width / 2 - 16, 32)
                                              : second.cutTop(second.height * share, 8);
}

}  // namespace battleship::layout
