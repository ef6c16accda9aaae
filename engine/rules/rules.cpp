#include "engine/rules/rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/rules/packing.hpp"

namespace battleship {
namespace {

std::optional<std::string> whyFleetFails(const Rules& rules, Side side) {
    const std::vector<ShipClass>& fleet = rules.fleets[side];
    if (fleet.empty() || fleet.size() > maxShips) {
        return fmt::format("a fleet has 1 to {} ships, not {}", maxShips, fleet.size());
    }
    const auto [width, height] = rules.grid;
    for (const ShipClass& ship : fleet) {
        if (ship.length < 1 || ship.length > std::max(width, height)) {
            return fmt::format("the {}, {} cells long, does not fit on a {}x{} grid", ship.name,
                               ship.length, width, height);
        }
    }
    if (!packShips(rules, fleet, {})) {
        return fmt::format(
            "the fleet does not fit: no room was found for its {} ships on a {}x{} grid{}",
            fleet.size(), width, height, rules.shipsMayTouch ? "" : " without touching");
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> whyUnplayable(const Rules& rules) {
    const auto [width, height] = rules.grid;
    if (std::min(width, height) < minGridSide || std::max(width, height) > maxGridSide) {
        return fmt::format("a grid is {} to {} cells each way, not {}x{}", minGridSide, maxGridSide,
                           width, height);
    }
    for (const Side side : bothSides) {
        if (auto reason = whyFleetFails(rules, side)) return reason;
    }
    return std::nullopt;
}

}  // namespace battleship
