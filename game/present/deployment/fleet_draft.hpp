#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/rules/random.hpp"
#include "engine/rules/refusal.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A fleet that a person is still arranging. What is on the grid is always legal.
class FleetDraft {
public:
    /// A ship in the hand keeps its old berth until it is put down somewhere else.
    struct Held {
        std::size_t ship = 0;
        Axis axis = Axis::Across;
        /// Which of its cells is under the pointer.
        int grip = 0;
    };

    FleetDraft(SharedRules rules, Side side);

    const std::vector<ShipClass>& ships() const { return rules_->fleets[side_]; }
    Side side() const { return side_; }
    const Rules& rules() const { return *rules_; }
    const std::optional<Berth>& berthOf(std::size_t ship) const { return berths_[ship]; }
    std::optional<std::size_t> shipAt(Cell cell) const;
    std::optional<std::size_t> firstInDock() const;
    /// The ship last set down by hand, until something else changes the grid.
    const std::optional<std::size_t>& lastPlaced() const { return lastPlaced_; }
    /// The ships on the grid, apart from one that is held.
    Fleet fleet() const;
    /// The cells that those ships deny to any other.
    CellSet keepClear() const;
    bool complete() const { return fleet().size() == ships().size(); }

    const std::optional<Held>& held() const { return held_; }
    void pickUp(std::size_t ship, int grip);
    /// Does nothing on open water.
    void pickUpAt(Cell cell);
    void turnHeld();
    void putBack() { held_.reset(); }
    void returnHeldToDock();
    /// Where the held ship would lie with the pointer on `cell`, nudged inside the grid.
    Berth berthUnder(Cell cell) const;
    Ruling checkDrop(Cell cell) const;
    /// A refused ship stays in the hand.
    Ruling drop(Cell cell);

    /// These four also let go of a held ship.
    void shuffle(Random& random);
    void clear();
    Ruling adopt(const Fleet& fleet);
    void undo();
    bool canUndo() const { return !history_.empty(); }

private:
    using Berths = std::vector<std::optional<Berth>>;

    void changeTo(Berths berths);
    Berths berthsOf(const Fleet& fleet) const;

    SharedRules rules_;
    Side side_;
    Berths berths_;
    std::vector<Berths> history_;
    std::optional<Held> held_;
    std::optional<std::size_t> lastPlaced_;
};

}  // namespace battleship
