#pragma once

#include <string>
#include <vector>

#include "engine/rules/cell_set.hpp"

namespace battleship {

enum class Axis { Across, Down };

constexpr Axis turned(Axis axis) {
    return axis == Axis::Across ? Axis::Down : Axis::Across;
}

constexpr Cell stepAlong(Axis axis) {
    return axis == Axis::Across ? Cell{1, 0} : Cell{0, 1};
}

/// The straight run of cells that a ship lies on, from its top-left cell.
struct Berth {
    Cell origin;
    Axis axis = Axis::Across;
    int length = 1;

    bool operator==(const Berth&) const = default;
    constexpr Cell at(int index) const { return origin + stepAlong(axis) * index; }
    constexpr Cell last() const { return at(length - 1); }
    constexpr bool liesInside(Grid grid) const {
        return grid.contains(origin) && grid.contains(last());
    }
    constexpr bool covers(Cell cell) const {
        return cell.x >= origin.x && cell.x <= last().x && cell.y >= origin.y && cell.y <= last().y;
    }

    CellSet cells() const;
    /// Its cells and all that touch them, corners included.
    CellSet cellsAndSurround(Grid grid) const;
};

/// Every distinct berth of that length. A one-cell berth is listed once, as lying across.
std::vector<Berth> allBerths(Grid grid, int length);

struct ShipClass {
    std::string name;
    int length = 1;

    bool operator==(const ShipClass&) const = default;
};

struct Ship {
    std::string name;
    Berth berth;

    bool operator==(const Ship&) const = default;
    ShipClass shipClass() const { return {name, berth.length}; }
};

using Fleet = std::vector<Ship>;

}  // namespace battleship
