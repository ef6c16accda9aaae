#include "game/view/ocean/islands/jungle.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

#include "game/present/layout/board_layout.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// The canopy's picture repeats after this many cells, and then runs on far enough to hold any one
/// triangle. A tiled image would need no such margin, but it has no mipmaps.
constexpr float canopyRepeat = 4;
constexpr float canopyCells = 5.25F;

Vertex canopyAmid(Cell cell) {
    return {middleOf(cell), lightOnSlope({})};
}

Vertex canopyAt(const Transect& line) {
    // It starts under the bushes, just before they thin out.
    return {line.at(line.sand + 0.11F), lightOnSlope(line.seaward)};
}

/// Fills from the treeline to the middles of the cells along it.
void addCanopyBehind(Mesh& mesh, const Coast& coast, const CellSet& land) {
    for (std::size_t index = 0; index < coast.size(); ++index) {
        const Transect& next = coast[(index + 1) % coast.size()];
        Cell cell = coast[index].cell;
        mesh.insert(mesh.end(), {canopyAmid(cell), canopyAt(coast[index]), canopyAt(next)});
        // Round a cove, the way to the next cell takes two steps.
        while (cell != next.cell) {
            const Cell across{next.cell.x, cell.y};
            const Cell step =
                across != cell && land.contains(across) ? across : Cell{cell.x, next.cell.y};
            mesh.insert(mesh.end(), {canopyAmid(cell), canopyAt(next), canopyAmid(step)});
            cell = step;
        }
    }
}

void layCanopyPicture(std::span<Vertex, 3> triangle, Vec2 shift) {
    const auto repeatBefore = [&](float Vec2::*axis) {
        const float least =
            std::min({triangle[0].at.*axis, triangle[1].at.*axis, triangle[2].at.*axis});
        return std::floor((least + shift.*axis) / canopyRepeat) * canopyRepeat;
    };
    const Vec2 origin{repeatBefore(&Vec2::x), repeatBefore(&Vec2::y)};
    for (Vertex& vertex : triangle) vertex.uv = (vertex.at + shift - origin) / canopyCells;
}

}  // namespace

Colour lightOnSlope(Vec2 downhill) {
    constexpr Colour shaded{0.42F, 0.55F, 0.66F};
    return mix(shaded, Colour{}, progress(downhill.dot({1, 1}), 1.7F, -0.4F));
}

Mesh canopyOver(const CellSet& land, const std::vector<Coast>& coasts, Random& random) {
    Mesh mesh;
    for (const Coast& coast : coasts) addCanopyBehind(mesh, coast, land);
    for (const Cell cell : land.cells()) {
        if (!landFillsBlock(land, cell, cell + Cell{1, 1})) continue;
        addQuad(mesh, {canopyAmid(cell), canopyAmid(cell + Cell{1, 0}),
                       canopyAmid(cell + Cell{1, 1}), canopyAmid(cell + Cell{0, 1})});
    }
    const Vec2 shift{anyBetween(random, 0, canopyRepeat), anyBetween(random, 0, canopyRepeat)};
    for (std::size_t first = 0; first < mesh.size(); first += 3)
        layCanopyPicture(std::span(mesh).subspan(first).first<3>(), shift);
    return mesh;
}

}  // namespace battleship
