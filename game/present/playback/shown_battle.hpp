#pragma once

#include <optional>
#include <vector>

#include "engine/rules/cell.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/ship.hpp"
#include "engine/session/record.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// One side's waters as the screen shows them.
struct ShownOcean {
    /// The other side's shots that have landed here.
    Observation seen;
    /// Empty while the fleet is hidden.
    Fleet fleet{};
    Fleet wrecks{};
    /// Where the latest turn's shots fell.
    std::vector<Cell> latest{};

    void land(const Shot& shot);
    /// Also works out the wrecks again, since a fleet in view leaves none in doubt.
    void show(Fleet ships);
    const Ship* wreckAt(Cell cell) const;

    bool operator==(const ShownOcean&) const = default;
};

/// As much of one move as has landed.
struct LogEntry {
    Side shooter;
    Answer answer{};
    std::optional<WeaponUse> weapon{};

    bool operator==(const LogEntry&) const = default;
};

/// The battle as far as it has been shown. It trails the match while shells are in the air, and
/// is all that the screen reads, so nothing gives a result away early.
struct ShownBattle {
    /// The match after that many turns, with both fleets hidden.
    ShownBattle(const Record& record, std::size_t turnCount);

    /// An empty fleet is a hidden one.
    void showFleets(const PerSide<Fleet>& fleets);
    /// From 0 to 1, as either fleet nears its end.
    float tension() const;
    /// Whether that side still carries it, and has the supply.
    bool canPayFor(Side side, const Weapon& weapon) const {
        return oceans[side].seen.stillCarries(weapon) && weapon.cost <= supply[side];
    }
    const Rules& rules() const { return oceans.blue.seen.rules(); }

    PerSide<ShownOcean> oceans;
    Side turn = Side::Blue;
    std::optional<Side> winner;
    PerSide<int> supply{};
    /// From when it is paid for until its move is over. It is that of the side whose turn it is.
    std::optional<WeaponUse> weaponInPlay;
    std::vector<LogEntry> log;
    /// Each side's latest remark.
    PerSide<Remark> radio;

    bool operator==(const ShownBattle&) const = default;
};

}  // namespace battleship
