#include "game/view/ocean/islands.hpp"

#include "engine/rules/random.hpp"
#include "game/view/ocean/islands/jungle.hpp"
#include "game/view/ocean/islands/scenery.hpp"
#include "game/view/ocean/islands/shore.hpp"

namespace battleship {
namespace {

Seed seedOfLand(const CellSet& land) {
    Seed seed = 0;
    for (const Cell cell : land.cells()) seed = Random(seed + cell.y * maxGridSide + cell.x).next();
    return seed;
}

}  // namespace

Islands::Islands(Grid grid, const CellSet& land) {
    const CellSet cells = land & CellSet::wholeOf(grid);
    if (cells.empty()) return;
    Random random(seedOfLand(cells));
    coasts_ = coastsOf(cells, random);
    shore_ = croppedTo(grid, shoreOf(coasts_));
    canopy_ = croppedTo(grid, canopyOver(cells, coasts_, random));
    hills_ = croppedTo(grid, hillsOn(cells, coasts_, random));
    scenery_ = croppedTo(grid, sceneryAlong(coasts_, random));
}

void Islands::draw(Canvas& canvas, const BoardLayout& board, float time) const {
    if (coasts_.empty()) return;
    // Sand, shallows and leaves are vivid, and take more of the light's colour than grey paint
    // does.
    const Canvas::Outdoors outdoors(canvas, 1.3F);
    drawMesh(canvas, board, canopy_, "islands/canopy");
    drawMesh(canvas, board, shore_, "islands/shore");
    drawMesh(canvas, board, croppedTo(board.grid(), surfOn(coasts_, time)), "islands/surf");
    drawMesh(canvas, board, hills_, "islands/hills");
    drawMesh(canvas, board, scenery_, "islands/scenery");
}

}  // namespace battleship
