#include "engine/rules/packing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>

namespace battleship {
namespace {

constexpr int packingSteps = 150'000;

/// Fills the grid in reading order, where each free cell either starts a ship or stays water.
/// Ships that may not touch get a margin to their right and below, and so does the grid, which
/// turns both rules into one problem of packing rectangles.
class Packer {
public:
    Packer(const Rules& rules, Side side, const std::vector<ShipClass>& ships, const Fleet& placed)
        : margin_(rules.shipsMayTouch ? 0 : 1),
          padded_{rules.grid.width + margin_, rules.grid.height + margin_},
          spareCells_(padded_.area()),
          land_(rules.landOf(side)) {
        // A margin may lie on land, so only without one is land sure to be room lost.
        for (const Cell cell : margin_ == 0 ? land_.cells() : std::vector<Cell>()) {
            toggle({cell});
            --spareCells_;
        }
        for (const Ship& ship : placed) {
            toggle(ship.berth);
            spareCells_ -= areaOf(ship.berth.length);
        }
        for (const ShipClass& ship : ships) {
            ++waiting_[ship.length];
            ++shipsWaiting_;
            spareCells_ -= areaOf(ship.length);
        }
    }

    std::optional<std::vector<Berth>> pack() {
        if (spareCells_ < 0 || !fillFrom(0)) return std::nullopt;
        return berths_;
    }

private:
    using Rows = std::array<std::uint32_t, maxGridSide + 1>;
    using CountByLength = std::array<std::uint8_t, maxGridSide + 1>;

    int areaOf(int length) const { return (length + margin_) * (1 + margin_); }

    std::uint32_t columnsOf(const Berth& berth) const {
        const int width = berth.last().x - berth.origin.x + 1 + margin_;
        return ((1U << width) - 1) << berth.origin.x;
    }

    bool fits(const Berth& berth) const {
        if (!padded_.contains(berth.last() + Cell{margin_, margin_})) return false;
        for (int y = berth.origin.y; y <= berth.last().y + margin_; ++y) {
            if ((taken_[y] & columnsOf(berth)) != 0) return false;
        }
        return !berth.cells().overlaps(land_);
    }

    void toggle(const Berth& berth) {
        for (int y = berth.origin.y; y <= berth.last().y + margin_; ++y) {
            taken_[y] ^= columnsOf(berth);
        }
    }

    bool fillFrom(int index) {
        if (shipsWaiting_ == 0) return true;
        if (index == padded_.area() || stepsLeft_ == 0) return false;
        const Cell cell{index % padded_.width, index / padded_.width};
        if (((taken_[cell.y] >> cell.x) & 1U) != 0) return fillFrom(index + 1);
        --stepsLeft_;
        if (!visited_.emplace(taken_, waiting_).second) return false;

        for (int length = maxGridSide; length >= 1; --length) {
            if (waiting_[length] == 0) continue;
            if (tryShip({cell, Axis::Across, length}, index)) return true;
            if (length > 1 && tryShip({cell, Axis::Down, length}, index)) return true;
        }
        return tryWater(cell, index);
    }

    bool tryShip(const Berth& berth, int index) {
        if (!fits(berth)) return false;
        toggle(berth);
        --waiting_[berth.length];
        --shipsWaiting_;
        berths_.push_back(berth);
        if (fillFrom(index + 1)) return true;
        berths_.pop_back();
        ++shipsWaiting_;
        ++waiting_[berth.length];
        toggle(berth);
        return false;
    }

    bool tryWater(Cell cell, int index) {
        if (spareCells_ == 0) return false;
        --spareCells_;
        taken_[cell.y] ^= 1U << cell.x;
        const bool filled = fillFrom(index + 1);
        taken_[cell.y] ^= 1U << cell.x;
        ++spareCells_;
        return filled;
    }

    int margin_;
    Grid padded_;
    int spareCells_;
    CellSet land_;
    int shipsWaiting_ = 0;
    int stepsLeft_ = packingSteps;
    Rows taken_{};
    CountByLength waiting_{};
    std::vector<Berth> berths_;
    std::set<std::pair<Rows, CountByLength>> visited_;
};

}  // namespace

std::optional<Fleet> packShips(const Rules& rules, Side side, const std::vector<ShipClass>& ships,
                               const Fleet& placed) {
    auto berths = Packer(rules, side, ships, placed).pack();
    if (!berths) return std::nullopt;
    Fleet fleet;
    for (const ShipClass& ship : ships) {
        const auto berth = std::ranges::find(*berths, ship.length, &Berth::length);
        fleet.push_back({ship.id, *berth});
        berths->erase(berth);
    }
    return fleet;
}

}  // namespace battleship
