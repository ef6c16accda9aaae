#include "game/view/paint/sprites.hpp"

#include <array>
#include <string>

#include "game/present/wording/commanders.hpp"

namespace battleship {

void drawSprite(Canvas& canvas, const Sheet& sheet, const Sprite& sprite) {
    const Vec2 along = Vec2::towards(sprite.angle);
    const int column = sprite.frame % sheet.columns;
    const int row = sprite.frame / sheet.columns;
    const auto corner = [&](float x, float y) {
        const Vec2 offset = along * ((x - sheet.anchor.x) * sprite.size.x) +
                            along.perpendicular() * ((y - sheet.anchor.y) * sprite.size.y);
        const Vec2 uv{(toFloat(column) + x) / toFloat(sheet.columns),
                      (toFloat(row) + y) / toFloat(sheet.rows)};
        return Vertex{sprite.at + offset, sprite.colour, uv};
    };
    const std::array triangles{corner(0, 0), corner(1, 0), corner(1, 1),
                               corner(0, 0), corner(1, 1), corner(0, 1)};
    canvas.fill(triangles, sheet.image, sprite.blend);
}

void drawIcon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour) {
    const std::string file = "icons/" + std::string(name);
    const Rect area = canvas.viewport().snapped(Rect::around(centre, {size, size}));
    drawSprite(canvas, {{file}}, {area.centre(), area.size(), colour});
}

void drawCrest(Canvas& canvas, Side side, Vec2 centre, float size) {
    drawSprite(canvas, {{crestSprite(side)}}, {centre, {size, size}});
}

}  // namespace battleship
