#pragma once

#include <string>
#include <string_view>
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

    constexpr CellSet cells() const { return CellSet::block(origin, last()); }
    /// Its cells and all that touch them, corners included.
    constexpr CellSet cellsAndSurround(Grid grid) const {
        const Cell end = last();
        return CellSet::block(origin - Cell{1, 1}, {std::min(end.x + 1, grid.width - 1),
                                                    std::min(end.y + 1, grid.height - 1)});
    }
};

/// What a ship is drawn as. `Any` leaves it to her length.
enum class Hull { Any, Patrol, Destroyer, Submarine, Cruiser, Battleship, Carrier, Transport };
inline constexpr std::array<std::string_view, 8> hullIds{
    "any", "patrol", "destroyer", "submarine", "cruiser", "battleship", "carrier", "transport"};

/// The first hull whose id is part of the name.
Hull hullSuggestedBy(std::string_view name);

struct ShipClass {
    /// What files and protocols call her, in every language.
    std::string id;
    int length = 1;
    std::string name = id;
    Hull hull = hullSuggestedBy(name);

    bool operator==(const ShipClass&) const = default;
};

struct Ship {
    /// Her class's.
    std::string id;
    Berth berth;

    bool operator==(const Ship&) const = default;
    bool isOf(const ShipClass& shipClass) const {
        return id == shipClass.id && berth.length == shipClass.length;
    }
};

using Fleet = std::vector<Ship>;

}  // namespace battleship
