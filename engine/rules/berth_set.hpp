#pragma once

#include <vector>

#include "engine/rules/ship.hpp"

namespace battleship {

/// Berths of one length, as a bitboard of origins for each axis. A ship of one cell lies across.
struct BerthSet {
    /// All that lie wholly on those cells.
    static constexpr BerthSet within(const CellSet& cells, int length) {
        BerthSet set{length, cells, length > 1 ? cells : CellSet{}};
        for (int more = 1; more < length; ++more) {
            set.across &= set.across.movedLeft();
            set.down &= set.down.movedUp();
        }
        return set;
    }

    /// All that any of them covers, of those that lie that way.
    constexpr CellSet cellsAlong(Axis axis) const {
        CellSet cells = axis == Axis::Across ? across : down;
        for (int more = 1; more < length; ++more)
            cells |= axis == Axis::Across ? cells.movedRight() : cells.movedDown();
        return cells;
    }
    constexpr int size() const { return across.size() + down.size(); }
    constexpr bool contains(const Berth& berth) const {
        return (berth.axis == Axis::Across ? across : down).contains(berth.origin);
    }
    /// Counting those that lie across first. There must be one.
    constexpr Berth at(int place) const {
        const int lyingAcross = across.size();
        return place < lyingAcross ? Berth{across.at(place), Axis::Across, length}
                                   : Berth{down.at(place - lyingAcross), Axis::Down, length};
    }

    /// Those that have any of their cells in the rectangle from `low` to `high`.
    constexpr BerthSet meeting(Cell low, Cell high) const {
        return {length, across & CellSet::block(low - Cell{length - 1, 0}, high),
                down & CellSet::block(low - Cell{0, length - 1}, high)};
    }
    constexpr BerthSet operator-(const BerthSet& other) const {
        return {length, across - other.across, down - other.down};
    }
    constexpr BerthSet operator&(const BerthSet& other) const {
        return {length, across & other.across, down & other.down};
    }
    constexpr BerthSet operator|(const BerthSet& other) const {
        return {length, across | other.across, down | other.down};
    }
    constexpr void insert(const Berth& berth) {
        (berth.axis == Axis::Across ? across : down).insert(berth.origin);
    }

    /// In reading order of their origins, and across before down.
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        (across | down).forEach([&](Cell origin) {
            if (across.contains(origin)) visit(Berth{origin, Axis::Across, length});
            if (down.contains(origin)) visit(Berth{origin, Axis::Down, length});
        });
    }
    std::vector<Berth> list() const {
        std::vector<Berth> berths;
        berths.reserve(size());
        forEach([&](const Berth& berth) { berths.push_back(berth); });
        return berths;
    }

    int length = 1;
    CellSet across{};
    CellSet down{};
};

}  // namespace battleship
