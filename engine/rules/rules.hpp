#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"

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

    /// The cells that a ship on this berth denies to every other.
    CellSet claimOf(const Berth& berth) const {
        return shipsMayTouch ? berth.cells() : berth.cellsAndSurround(grid);
    }
};

using SharedRules = std::shared_ptr<const Rules>;

/// Why no match can be played under these rules, if so. Quick even for a fleet that cannot fit.
std::optional<std::string> whyUnplayable(const Rules& rules);

}  // namespace battleship
