#include "game/present/wording/link_words.hpp"

#include "engine/rules/islands.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"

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

std::string friendsName(const NetworkMatch& match) {
    return playerName(match.record().setup, opponent(match.ownSide()));
}

std::string linkTrouble(const NetworkMatch& match) {
    using Link = NetworkMatch::Link;
    std::string cause = match.cause().text.empty() ? "" : sentence(match.cause());
    if (match.link() == Link::Broken || !match.hasRecord()) return cause;
    if (!match.isSaved()) return tr("The match cannot be saved, and nothing is sent until it can.");
    const std::string name = friendsName(match);
    switch (match.link()) {
        case Link::Lost:
            if (!match.record().sitting->friendsKey)
                return joined({cause, tr("Trying again.")}, " ");
            return joined({tr("The link to {player} is lost.", name), cause,
                           tr("Reconnecting; the match is saved.")},
                          " ");
        case Link::FriendLeft:
            return tr("{player} has left. The match is saved, and goes on when they come back.",
                      name);
        case Link::FriendGone: return tr("{player} has left.", name);
        default: return "";
    }
}

std::vector<std::string> rulesInFull(const Rules& rules) {
    std::vector<std::string> lines{
        seaOf(rules),
        joined({turnRulesOf(rules),
                rules.showsWrecks ? tr("Wrecks are shown.") : tr("Wrecks stay hidden."),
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

std::vector<std::string> readyPhrases() {
    return {tr("Good luck!"),
            tr("Good shot!"),
            tr("So close!"),
            tr("Ouch!"),
            tr("I know where you are."),
            tr("Back in a minute."),
            tr("Good game!"),
            tr("One more?")};
}

}  // namespace battleship
