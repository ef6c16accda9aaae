#include "engine/rules/rules.hpp"

#include "engine/rules/berth_set.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/packing.hpp"

namespace battleship {
namespace {

Fallible<> checkFleetFits(const Rules& rules, Side side) {
    const std::vector<ShipClass>& fleet = rules.fleets[side];
    if (fleet.empty() || fleet.size() > maxShips)
        return failure("a fleet has 1 to {most} ships, not {found}", maxShips, fleet.size());
    const auto [width, height] = rules.grid;
    for (const ShipClass& ship : fleet) {
        if (ship.length >= 1 && ship.length <= std::max(width, height)) continue;
        return failure("the {ship}, {length} cells long, does not fit on a {width}x{height} grid",
                       ship.name, ship.length, width, height);
    }
    if (packShips(rules, side, fleet, {})) return {};
    if (!rules.landOf(side).empty())
        return failure(
            "the fleet does not fit: no room was found for its {ships} ships around the land",
            fleet.size());
    if (rules.shipsMayTouch)
        return failure(
            "the fleet does not fit: no room was found for its {ships} ships on a {width}x{height} "
            "grid",
            fleet.size(), width, height);
    return failure(
        "the fleet does not fit: no room was found for its {ships} ships on a {width}x{height} "
        "grid without touching",
        fleet.size(), width, height);
}

}  // namespace

const ShipClass& Rules::classOf(Side side, std::string_view shipId) const {
    const auto ship = std::ranges::find(fleets[side], shipId, &ShipClass::id);
    return fleets[side].at(ship - fleets[side].begin());
}

const Weapon* Rules::findWeapon(Side side, std::string_view weaponId) const {
    const auto weapon = std::ranges::find(weapons[side], weaponId, &Weapon::id);
    return weapon == weapons[side].end() ? nullptr : &*weapon;
}

std::vector<Berth> legalBerths(const Rules& rules, Side side, int length) {
    return BerthSet::within(rules.waterOf(side), length).list();
}

Fallible<> checkOceans(const Rules& rules) {
    for (const Side side : bothSides) {
        if (const auto cell = cutOffWater(rules.grid, rules.landOf(side)))
            return failure("the land cuts {cell} off from the rest of the water", cellName(*cell));
        if (auto fits = checkFleetFits(rules, side); !fits) return fits;
        if (rules.fleets.red == rules.fleets.blue && rules.charts.red == rules.charts.blue) break;
    }
    return {};
}

Fallible<> checkPlayable(const Rules& rules) {
    const auto [width, height] = rules.grid;
    if (std::min(width, height) < minGridSide || std::max(width, height) > maxGridSide) {
        return failure("a grid is {fewest} to {most} cells each way, not {width}x{height}",
                       minGridSide, maxGridSide, width, height);
    }
    return checkOceans(rules).and_then([&] { return checkIslandsFit(rules); });
}

}  // namespace battleship
