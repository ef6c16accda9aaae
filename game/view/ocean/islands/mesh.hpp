#pragma once

#include <string_view>
#include <vector>

#include "engine/rules/cell.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// Triangles measured in cells, so that they serve a board of any size.
using Mesh = std::vector<Vertex>;

/// Without whatever lies beyond the edges of the grid.
Mesh croppedTo(Grid grid, Mesh mesh);
void drawMesh(Canvas& canvas, const BoardLayout& board, Mesh mesh, std::string_view image);

}  // namespace battleship
