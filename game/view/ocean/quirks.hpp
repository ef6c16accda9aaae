#pragma once

#include "engine/rules/cell.hpp"
#include "engine/rules/random.hpp"
#include "game/media/geometry.hpp"
#include "game/view/paint/chance.hpp"

namespace battleship {

/// Numbers that set one cell's marker apart from the next. They come from the cell alone, so they
/// are the same in every frame and can tell nothing of a ship.
class Quirks {
public:
    explicit Quirks(Cell cell) : random_(static_cast<Seed>(cell.y) * maxGridSide + cell.x) {}

    float between(float low, float high) { return anyBetween(random_, low, high); }
    float angle() { return between(0, fullTurn); }
    int below(int bound) { return random_.below(bound); }

private:
    Random random_;
};

}  // namespace battleship
