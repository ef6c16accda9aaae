#include "game/present/wording/rules_words.hpp"

#include <algorithm>

#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/rules/islands.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/mission_words.hpp"

namespace battleship {
namespace {

std::string weaponInBrief(const Weapon& weapon) {
    const std::string name = trConfig(weapon.name);
    if (weapon.kind == Weapon::Kind::Torpedo)
        return tr("{weapon} ({cost}; one line)", name, weapon.cost);
    return weapon.kind == Weapon::Kind::Scan
               ? trPlural("{weapon} ({cost}; scans {count} cell)",
                          "{weapon} ({cost}; scans {count} cells)", weapon.pattern.size(), name,
                          weapon.cost)
               : trPlural("{weapon} ({cost}; {count} cell)", "{weapon} ({cost}; {count} cells)",
                          weapon.pattern.size(), name, weapon.cost);
}

/// Where the sides differ, it may be only in which ship carries what.
std::string weaponsOf(const Rules& rules, Side side) {
    std::vector<std::string> all;
    for (const Weapon& weapon : rules.weapons[side]) {
        all.push_back(weaponInBrief(weapon));
        if (rules.weapons.blue != rules.weapons.red)
            all.back() = tr("{weapon} on the {ship}", all.back(),
                            trConfig(rules.classOf(side, weapon.ship).name));
    }
    return all.empty() ? tr("none") : joined(all, ", ");
}

std::string seaOf(const Rules& rules) {
    const int islands = islandsOf(rules);
    const int blueLand = rules.charts.blue.islands > 0 ? 0 : rules.landOf(Side::Blue).size();
    const int redLand = rules.charts.red.islands > 0 ? 0 : rules.landOf(Side::Red).size();
    return joined(
        {tr("A sea of {width} × {height}.", rules.grid.width, rules.grid.height),
         islands > 0 ? trPlural("{count} island.", "{count} islands.", islands) : "",
         blueLand + redLand > 0
             ? tr("Cells of fixed land: {blue} for Blue, {red} for Red.", blueLand, redLand)
             : ""},
        " ");
}

std::string whoOpens(const Rules& rules) {
    if (rules.first == FirstMove::CoinToss) return tr("A coin toss decides who fires first.");
    return rules.first == FirstMove::Blue ? tr("Blue, the host, fires first.")
                                          : tr("Red, the guest, fires first.");
}

}  // namespace

std::string rulesLabel(const Rules& rules) {
    return rules.scenario == Scenario{} ? tr("{name} rules", trConfig(rules.name))
                                        : trConfig(rules.name);
}

std::string descriptionOf(const Rules& rules) {
    if (rules.scenario != Scenario{}) return withFullStop(ordersOf(rules).front().text);
    if (!isCustom(rules)) return trConfig(rules.description);
    const std::size_t weapons = rules.weapons.blue.size();
    return joined(
        {weapons > 0 ? trPlural("{count} weapon.", "{count} weapons.", weapons) : "",
         islandsOf(rules) > 0 ? trPlural("{count} island.", "{count} islands.", islandsOf(rules))
                              : "",
         turnRulesOf(rules)},
        " ");
}

std::string turnRulesOf(const Rules& rules) {
    return joined({rules.turn == TurnRule::OneShot ? tr("One shot a turn.") : "",
                   rules.turn == TurnRule::AgainAfterHit ? tr("A hit earns another shot.") : "",
                   rules.turn == TurnRule::Salvo ? tr("Salvos.") : "",
                   rules.sinksAfter == SinksAfter::OneHit ? tr("One hit sinks.") : "",
                   rules.shipsMayTouch ? "" : tr("Ships may not touch.")},
                  " ");
}

std::string summaryOf(const Rules& rules) {
    return labelled(trConfig(rules.name), descriptionOf(rules));
}

std::string fleetInWords(const std::vector<ShipClass>& fleet) {
    std::vector<std::string> names;
    for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
        if (std::find(fleet.begin(), ship, *ship) != ship) continue;
        const auto count = std::ranges::count(fleet, *ship);
        // These spaces do not break, so that a number stays with its ship.
        names.push_back(count == 1 ? tr("{ship} ({length})", trConfig(ship->name), ship->length)
                                   : tr("{ships}× {ship} ({length})", count, trConfig(ship->name),
                                        ship->length));
    }
    return joined(names, ", ");
}

std::string termsOfBattle(const Rules& rules) {
    std::vector<std::string> weapons;
    for (const Weapon& weapon : rules.weapons.blue) weapons.push_back(trConfig(weapon.name));
    return joined({turnRulesOf(rules), rules.showsWrecks ? "" : tr("Wrecks stay hidden."),
                   withFullStop(joined(weapons, ", "))},
                  " ");
}

std::vector<std::string> rulesInFull(const Rules& rules) {
    std::vector<std::string> lines{
        seaOf(rules),
        joined({turnRulesOf(rules),
                rules.showsWrecks ? tr("Wrecks are shown.")
                                  : tr("A wreck shows only once her place is certain."),
                whoOpens(rules)},
               " ")};
    if (rules.fleets.blue == rules.fleets.red) {
        lines.push_back(tr("Each fleet: {ships}.", fleetInWords(rules.fleets.blue)));
    } else {
        lines.push_back(tr("The fleets differ. Blue: {ships}. Red: {others}.",
                           fleetInWords(rules.fleets.blue), fleetInWords(rules.fleets.red)));
    }
    if (!rules.hasWeapons()) return lines;
    if (rules.weapons.blue == rules.weapons.red) {
        lines.push_back(
            tr("Weapons, with cost and reach: {weapons}.", weaponsOf(rules, Side::Blue)));
    } else {
        lines.push_back(tr("The weapons differ. Blue: {weapons}. Red: {others}.",
                           weaponsOf(rules, Side::Blue), weaponsOf(rules, Side::Red)));
    }
    const SupplyRules& supply = rules.supply;
    lines.push_back(
        tr("Supply: {first} to start, or {second} for the second to fire; {turn} a turn; {hit} for "
           "each hit taken; {most} at most.",
           supply.start, supply.secondStart, supply.perTurn, supply.perHitTaken, supply.most));
    return lines;
}

}  // namespace battleship
