#include "game/view/career/medal_case.hpp"

#include <algorithm>
#include <string>

#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/medal_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float medalAspect = 2.0F / 3;

const std::string* dateOfMedal(const ServiceRecord& service, std::size_t medal) {
    const auto found = service.medals.find(std::string(medalIds[medal]));
    return found != service.medals.end() ? &found->second : nullptr;
}

void drawMedalTile(Canvas& canvas, Rect tile, const Citation& citation, const std::string* date) {
    const bool won = date != nullptr;
    if (won) fillRounded(canvas, tile, theme::corner, Colour::hex(0x1D3F66), Colour::hex(0x122A48));
    strokeRounded(canvas, tile, theme::corner, won ? theme::brass.faded(0.7F) : theme::hairline);
    tile = tile.inset(5, 4);
    const float width = std::min(tile.height * medalAspect, 0.3F * tile.width);
    drawSprite(canvas, {{citation.sprite}},
               {tile.cutLeft(width, 6).centre(),
                {width, width / medalAspect},
                won ? theme::white : Colour{0.42F, 0.46F, 0.52F}});
    tile = layout::centred(tile, {tile.width, 124});
    drawInside(canvas, citation.name, tile.cutTop(std::max(34.0F, 0.3F * tile.height)),
               theme::label.sized(15).in(won ? theme::brightBrass : theme::foam));
    if (won && tile.width > 150)
        drawInside(canvas, date->substr(0, date->find(' ')), tile.cutBottom(16),
                   theme::note.sized(12).in(theme::brightBrass));
    drawParagraph(canvas, citation.deed, tile,
                  theme::note.sized(13).in(won ? theme::foam : theme::mist));
}

}  // namespace

void drawMedalCase(Canvas& canvas, const Rect& area, const ServiceRecord& service) {
    drawGlass(canvas, area, theme::navy);
    const layout::Tiles tiles(area.inset(10), medalIds.size(), 2.2F, 6);
    for (std::size_t medal = 0; medal < medalIds.size(); ++medal)
        drawMedalTile(canvas, tiles[static_cast<int>(medal)], citationOf(static_cast<Medal>(medal)),
                      dateOfMedal(service, medal));
}

void printMedalsWon(Canvas& canvas, const Rect& row, const ServiceRecord& service) {
    const Vec2 size{row.height * medalAspect, row.height};
    const float step =
        std::min(size.x, (row.width - size.x) / toFloat(std::max(1, medalsWon(service) - 1)));
    Vec2 at = row.leftPart(size.x).centre();
    for (std::size_t medal = 0; medal < medalIds.size(); ++medal) {
        if (dateOfMedal(service, medal) == nullptr) continue;
        const std::string sprite = citationOf(static_cast<Medal>(medal)).sprite;
        drawSprite(canvas, {{sprite}}, {at, size});
        at.x += step;
    }
}

int medalsWon(const ServiceRecord& service) {
    return static_cast<int>(std::ranges::count_if(
        medalIds, [&](std::string_view id) { return service.medals.contains(std::string(id)); }));
}

}  // namespace battleship
