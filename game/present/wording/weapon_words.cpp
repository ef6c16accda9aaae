#include "game/present/wording/weapon_words.hpp"

#include <algorithm>
#include <array>

#include "game/language/translation.hpp"
#include "game/present/wording/shot_words.hpp"

namespace battleship {

std::string effectOf(const Weapon& weapon) {
    if (weapon.kind == Weapon::Kind::Torpedo)
        return tr("Runs in from an edge, past old hits, to the first new hit or to land.");
    if (weapon.kind == Weapon::Kind::Scan)
        return trPlural("Tells if a ship lies on {count} cell, and you still fire.",
                        "Tells if a ship lies anywhere on {count} cells, and you still fire.",
                        weapon.pattern.size());
    return trPlural("Strikes {count} cell.", "Strikes {count} cells at once.",
                    weapon.pattern.size());
}

std::string termsOf(const Weapon& weapon, const Rules& rules, Side side) {
    const std::string instead = rules.turn == TurnRule::Salvo ? tr("It replaces your whole salvo.")
                                                              : tr("It replaces your shot.");
    const auto ship = shipInSentence(rules.classOf(side, weapon.ship).name);
    const std::string lost = std::ranges::count(rules.fleets[side], weapon.ship, &ShipClass::id) > 1
                                 ? tr("Lost if your last {ship} sinks.", ship)
                                 : tr("Lost if your {ship} sinks.", ship);
    return joined(
        {weapon.kind == Weapon::Kind::Scan ? "" : instead, rules.scenario.unopposed ? "" : lost},
        " ");
}

std::string supplyRulesOf(const SupplyRules& supply) {
    if (supply.perTurn == 0 && supply.perHitTaken == 0) return tr("No more supply will come.");
    if (supply.perHitTaken == 0)
        return tr("You gain {per_turn} supply a turn, up to {most}.", supply.perTurn, supply.most);
    return tr(
        "You gain {per_turn} supply a turn, and {per_hit} each time a ship of yours is hit, up to "
        "{most}.",
        supply.perTurn, supply.perHitTaken, supply.most);
}

std::string weaponOrder(const Weapon& weapon, const WeaponUse& use, Notation notation) {
    const Phrase name = fromConfig(weapon.name);
    const std::string cell = cellName(use.at, notation);
    if (weapon.kind == Weapon::Kind::Torpedo) {
        const std::array runs{phrase("{weapon} from {cell}, running right", name, cell),
                              phrase("{weapon} from {cell}, running down", name, cell),
                              phrase("{weapon} from {cell}, running left", name, cell),
                              phrase("{weapon} from {cell}, running up", name, cell)};
        return tr(runs[static_cast<std::size_t>(use.direction)]);
    }
    if (directionsOf(weapon).size() == 1) return tr("{weapon} at {cell}", name, cell);
    return use.direction == Direction::Down ? tr("{weapon} down through {cell}", name, cell)
                                            : tr("{weapon} across {cell}", name, cell);
}

}  // namespace battleship
