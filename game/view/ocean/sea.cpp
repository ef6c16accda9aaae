#include "game/view/ocean/sea.hpp"

#include <vector>

#include "game/view/paint/shapes.hpp"

namespace battleship {

void drawSea(Canvas& canvas, float time, Colour light) {
    // The shader does its slow, broad work at the vertices, so it needs a mesh and not one quad.
    constexpr int columns = 32;
    constexpr int rows = 18;
    const Rect window = canvas.viewport().bounds();
    const auto vertex = [&](int column, int row) {
        const Vec2 share{toFloat(column) / columns, toFloat(row) / rows};
        const Vec2 offCentre = share - Vec2{0.5F, 0.5F};
        return Vertex{window.at(share.x, share.y),
                      light.dimmed(1 - 0.8F * offCentre.dot(offCentre))};
    };
    std::vector<Vertex> triangles;
    triangles.reserve(columns * rows * 6);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            addQuad(triangles, {vertex(column, row), vertex(column + 1, row),
                                vertex(column + 1, row + 1), vertex(column, row + 1)});
        }
    }
    canvas.sea(triangles, time);
}

}  // namespace battleship
