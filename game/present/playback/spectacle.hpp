#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "engine/rules/rules.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// How an order looks and sounds.
enum class Spectacle { Gun, Sonar, Straddle, Torpedo, AirStrike, Broadside };

/// A player's own weapon borrows the look of the shipped one that it is most like.
inline Spectacle spectacleOf(const Weapon& weapon, const Rules& rules, Side side) {
    constexpr std::size_t mostInAStraddle = 4;
    if (weapon.kind == Weapon::Kind::Scan) return Spectacle::Sonar;
    if (weapon.kind == Weapon::Kind::Torpedo) return Spectacle::Torpedo;
    if (rules.classOf(side, weapon.ship).hull == Hull::Carrier) return Spectacle::AirStrike;
    return weapon.pattern.size() <= mostInAStraddle ? Spectacle::Straddle : Spectacle::Broadside;
}

/// The name of its icon and of its emblem.
constexpr std::string_view pictureOf(Spectacle spectacle) {
    constexpr std::array<std::string_view, 6> names{"crosshair", "sonar",      "straddle",
                                                    "torpedo",   "air-strike", "broadside"};
    return names[static_cast<std::size_t>(spectacle)];
}

/// In cells a second. It crosses any grid in little more than one.
constexpr float torpedoSpeedOn(Grid grid) {
    return 0.9F * static_cast<float>(std::max({grid.width, grid.height, 10}));
}

/// From the start of a scan to its answer.
inline constexpr float echoSeconds = 1.05F;
/// From the hit that sinks a ship until she breaks, and until she lies on the bottom.
inline constexpr float breakUpSeconds = 0.62F;
inline constexpr float founderingSeconds = 1.8F;

}  // namespace battleship
