#include "game/present/settings/rules_draft.hpp"

#include <algorithm>

#include "engine/rules/islands.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {

RulesDraft::RulesDraft(const Rules& model, const std::vector<Weapon>& standardWeapons)
    : id(model.id),
      name(model.name),
      grid(model.grid),
      islands(islandsOf(model)),
      turn(model.turn),
      sinksAfter(model.sinksAfter),
      showsWrecks(model.showsWrecks),
      shipsMayTouch(model.shipsMayTouch),
      supplyPerTurn(std::min(model.supply.perTurn, SupplyRules{}.most)) {
    for (const ShipClass& ship : model.fleets.blue) {
        const auto squadron =
            std::ranges::find(fleet, ship.id, [](const Squadron& each) { return each.ship.id; });
        if (squadron == fleet.end()) continue;
        squadron->ship.length = ship.length;
        ++squadron->count;
    }
    for (const Weapon& standard : standardWeapons) {
        Armament& armament = weapons.emplace_back(Armament{standard});
        if (const Weapon* own = model.findWeapon(Side::Blue, standard.id)) {
            armament.weapon.cost = std::clamp(own->cost, 1, SupplyRules{}.most);
            armament.chosen = true;
        }
    }
}

void RulesDraft::startAfresh(const Config& config) {
    id.clear();
    name = tr("My rules");
    for (int number = 2; std::ranges::count(config.ruleSets, name, &Rules::name) > 0; ++number)
        name = tr("My rules {number}", number);
}

std::string RulesDraft::faultInName(const Config& config) const {
    const std::string folded = caseFolded(trimmed(name));
    if (folded.empty()) return tr("Type a name for these rules.");
    const bool taken = std::ranges::any_of(config.ruleSets, [&](const SharedRules& other) {
        return other->id != id && caseFolded(trConfig(other->name)) == folded;
    });
    return taken ? tr("Another rule set has this name. Type a new one.") : "";
}

bool RulesDraft::carries(const Weapon& weapon) const {
    return std::ranges::any_of(
        fleet, [&](const Squadron& each) { return each.count > 0 && each.ship.id == weapon.ship; });
}

Rules RulesDraft::rules() const {
    Rules rules{.id = id,
                .name = std::string(trimmed(name)),
                .grid = grid,
                .turn = turn,
                .sinksAfter = sinksAfter,
                .showsWrecks = showsWrecks,
                .shipsMayTouch = shipsMayTouch,
                .charts = {{islands}, {islands}},
                .supply = {.perTurn = supplyPerTurn}};
    for (const Side side : bothSides) {
        for (const auto& [ship, count] : fleet)
            rules.fleets[side].insert(rules.fleets[side].end(), count, ship);
        for (const auto& [weapon, chosen] : weapons) {
            if (chosen && carries(weapon)) rules.weapons[side].push_back(weapon);
        }
    }
    return rules;
}

}  // namespace battleship
