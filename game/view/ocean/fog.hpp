#pragma once

#include <array>
#include <vector>

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// Cloud over the cells that nothing is known about. It drifts, and its holes stay where they are.
class Fog {
public:
    Fog(Grid grid, const CellSet& covered);

    void update(float seconds, const CellSet& covered);
    /// Lights the cloud from below, around a point in cells.
    void flash(Vec2 at) { flashes_.push_back({at}); }
    void draw(Canvas& canvas, const BoardLayout& board, float time) const;

private:
    /// A corner of the mesh. Places are in cells.
    struct Node {
        Vec2 at{};
        /// From 0 in a hole to 1 in whole cloud.
        float cover = 1;
        /// How far the holes nearby have shoved the cloud aside.
        Vec2 shove{};
    };
    using Patch = std::array<Node, 4>;
    struct Flash {
        Vec2 at;
        float age = 0;
    };

    Node nodeAt(Vec2 at) const;
    bool isWholeAround(Cell cell) const;
    void buildMesh();
    void drawFlash(Canvas& canvas, const BoardLayout& board, const Flash& flash, float time) const;
    void veilSeaBelow(Canvas& canvas, const BoardLayout& board) const;
    void drawRuling(Canvas& canvas, const BoardLayout& board) const;
    float openingOf(Cell cell) const { return openings_[cell.y * grid_.width + cell.x].linear(); }

    Grid grid_;
    std::vector<Fade> openings_;
    std::vector<Patch> patches_;
    std::vector<Flash> flashes_;
};

}  // namespace battleship
