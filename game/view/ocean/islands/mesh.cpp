#include "game/view/ocean/islands/mesh.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace battleship {
namespace {

Vertex vertexBetween(const Vertex& from, const Vertex& to, float amount) {
    return {mix(from.at, to.at, amount), mix(from.colour, to.colour, amount),
            mix(from.uv, to.uv, amount)};
}

/// Appends the part of a triangle where a level, given at each corner, is 0 or more.
void addPartAboveZero(Mesh& mesh, const std::array<Vertex, 3>& corners,
                      const std::array<float, 3>& levels) {
    std::array<Vertex, 4> kept;
    int count = 0;
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        if (levels[from] >= 0) kept[count++] = corners[from];
        if ((levels[from] >= 0) != (levels[to] >= 0)) {
            const float crossing = levels[from] / (levels[from] - levels[to]);
            kept[count++] = vertexBetween(corners[from], corners[to], crossing);
        }
    }
    for (int last = 2; last < count; ++last)
        mesh.insert(mesh.end(), {kept[0], kept[last - 1], kept[last]});
}

/// Keeps the side of the line through `edge` that `inward` points to.
void cropAlong(Mesh& mesh, Vec2 edge, Vec2 inward) {
    const auto level = [&](const Vertex& vertex) { return (vertex.at - edge).dot(inward); };
    if (std::ranges::all_of(mesh, [&](const Vertex& vertex) { return level(vertex) >= 0; })) return;
    Mesh kept;
    kept.reserve(mesh.size());
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        const std::array corners{mesh[first], mesh[first + 1], mesh[first + 2]};
        addPartAboveZero(kept, corners, {level(corners[0]), level(corners[1]), level(corners[2])});
    }
    mesh = std::move(kept);
}

}  // namespace

Mesh croppedTo(Grid grid, Mesh mesh) {
    const Vec2 farCorner{toFloat(grid.width), toFloat(grid.height)};
    cropAlong(mesh, {}, {1, 0});
    cropAlong(mesh, {}, {0, 1});
    cropAlong(mesh, farCorner, {-1, 0});
    cropAlong(mesh, farCorner, {0, -1});
    return mesh;
}

void drawMesh(Canvas& canvas, const BoardLayout& board, Mesh mesh, std::string_view image) {
    for (Vertex& vertex : mesh) vertex.at = board.toStage(vertex.at);
    canvas.fill(mesh, {image}, Blend::Normal);
}

}  // namespace battleship
