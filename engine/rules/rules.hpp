#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rules/scenario.hpp"
#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"
#include "engine/rules/weapon.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

inline constexpr int maxShips = 12;

enum class TurnRule { OneShot, AgainAfterHit, Salvo };
enum class FirstMove { Blue, Red, CoinToss };
enum class SinksAfter { EveryCellHit, OneHit };

/// The land in one side's ocean.
struct Chart {
    /// How many are drawn for each match. Where there are any, `land` is that match's.
    int islands = 0;
    CellSet land{};

    bool operator==(const Chart&) const = default;
};

struct Rules {
    std::string id;
    std::string name;
    std::string description;

    Grid grid;
    /// One entry a ship, so a class with several ships appears several times.
    PerSide<std::vector<ShipClass>> fleets;
    TurnRule turn = TurnRule::OneShot;
    FirstMove first = FirstMove::CoinToss;
    SinksAfter sinksAfter = SinksAfter::EveryCellHit;
    bool showsWrecks = false;
    bool shipsMayTouch = true;
    /// The file that a person in Blue's seat is deployed from. Empty for none.
    std::string placementFile;
    PerSide<Chart> charts{};
    SupplyRules supply{};
    PerSide<std::vector<Weapon>> weapons{};
    Scenario scenario{};

    bool operator==(const Rules&) const = default;

    /// Throws if that side has no such class.
    const ShipClass& classOf(Side side, std::string_view shipId) const;
    /// Null if that side has none such.
    const Weapon* findWeapon(Side side, std::string_view weaponId) const;
    bool hasWeapons() const { return !weapons.blue.empty() || !weapons.red.empty(); }
    const CellSet& landOf(Side side) const { return charts[side].land; }
    CellSet waterOf(Side side) const { return CellSet::wholeOf(grid) - landOf(side); }

    /// The cells that a ship on this berth denies to every other.
    CellSet claimOf(const Berth& berth) const {
        return shipsMayTouch ? berth.cells() : berth.cellsAndSurround(grid);
    }
};

using SharedRules = std::shared_ptr<const Rules>;

/// Every berth that a ship of that length may have in that side's empty ocean. A one-cell berth is
/// listed once, as lying across.
std::vector<Berth> legalBerths(const Rules& rules, Side side, int length);

/// Whether each side's water is joined, and has room for its fleet, around the land as it now lies.
Fallible<> checkOceans(const Rules& rules);

/// Also whether its islands can be drawn. Quick even for a fleet that cannot fit.
Fallible<> checkPlayable(const Rules& rules);

}  // namespace battleship
