#include "engine/proof/commitments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/rules/notation.hpp"

namespace battleship {
namespace {

std::string headingOf(std::string_view purpose, const MatchId& match) {
    return fmt::format("battleship {}\nmatch {} {}\n", purpose, toHex(match.sitting), match.number);
}

std::string linesOf(const Weapon& weapon) {
    constexpr std::array kinds{"strike", "scan", "torpedo"};
    std::string text = fmt::format("weapon {} {} {}\ncarrier {}\n",
                                   kinds.at(static_cast<std::size_t>(weapon.kind)), weapon.cost,
                                   weapon.id, weapon.ship);
    for (const Cell cell : weapon.pattern) text += fmt::format("reach {} {}\n", cell.x, cell.y);
    return text;
}

/// All that bears on play, and no name or description.
std::string linesOf(const Rules& rules) {
    constexpr std::array turns{"one_shot", "again_after_hit", "salvo"};
    constexpr std::array firsts{"blue", "red", "coin_toss"};
    std::string text = fmt::format(
        "grid {} {}\nturn {}\nfirst {}\none_hit_sinks {}\nshows_wrecks {}\nships_may_touch {}\n",
        rules.grid.width, rules.grid.height, turns.at(static_cast<std::size_t>(rules.turn)),
        firsts.at(static_cast<std::size_t>(rules.first)), rules.sinksAfter == SinksAfter::OneHit,
        rules.showsWrecks, rules.shipsMayTouch);
    if (const SupplyRules& supply = rules.supply; rules.hasWeapons())
        text += fmt::format("supply {} {} {} {} {}\n", supply.start, supply.secondStart,
                            supply.perTurn, supply.perHitTaken, supply.most);
    for (const Side side : bothSides) {
        text += fmt::format("ocean {}\n", sideId(side));
        for (const Cell cell : rules.landOf(side).cells())
            text += fmt::format("land {}\n", cellName(cell));
        for (const ShipClass& ship : rules.fleets[side])
            text += fmt::format("class {} {}\n", ship.length, ship.id);
        // They are the keys of an object, which any tool may put in another order.
        std::vector<Weapon> weapons = rules.weapons[side];
        std::ranges::sort(weapons, {}, &Weapon::id);
        for (const Weapon& weapon : weapons) text += linesOf(weapon);
    }
    return text;
}

}  // namespace

Digest pledgeTo(const MatchId& match, Side side, const Secret& draw) {
    return digestOf(headingOf("pledge", match) +
                    fmt::format("side {}\ndraw {}\n", sideId(side), toHex(draw)));
}

Seed seedOfDraws(const MatchId& match, const PerSide<Secret>& draws) {
    return seedFrom(
        digestOf(headingOf("seed", match) +
                 fmt::format("draw {}\ndraw {}\n", toHex(draws.blue), toHex(draws.red))));
}

Digest commitmentTo(const MatchId& match, const Rules& rules, Side side, const Fleet& fleet,
                    const Secret& salt) {
    std::string text =
        headingOf("fleet", match) + linesOf(rules) + fmt::format("side {}\n", sideId(side));
    for (const Ship& ship : fleet)
        text += fmt::format("ship {} {} {}\n", cellName(ship.berth.origin),
                            cellName(ship.berth.last()), ship.id);
    return digestOf(text + fmt::format("salt {}\n", toHex(salt)));
}

}  // namespace battleship
