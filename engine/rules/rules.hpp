#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

inline constexpr int maxShips = 12;

enum class TurnRule { OneShot, AgainAfterHit, Salvo };
enum class FirstMove { Blue, Red, CoinToss };
enum class SinksAfter { EveryCellHit, OneHit };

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

    bool operator==(const Rules&) const = default;

    /// Throws if that side has no such class.
    const ShipClass& classOf(Side side, std::string_view shipId) const;

    /// The cells that a ship on this berth denies to every other.
    CellSet claimOf(const Berth& berth) const {
        return shipsMayTouch ? berth.cells() : berth.cellsAndSurround(grid);
    }
};

using SharedRules = std::shared_ptr<const Rules>;

/// Every berth that a ship of that length may have on an empty sea. A one-cell berth is listed
/// once, as lying across.
std::vector<Berth> legalBerths(const Rules& rules, int length);

/// Quick even for a fleet that cannot fit.
Fallible<> checkPlayable(const Rules& rules);

}  // namespace battleship
