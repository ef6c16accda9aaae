#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/rules/random.hpp"
#include "tests/support/boards.hpp"

namespace battleship {

inline std::vector<Weapon> randomWeapons(const std::vector<ShipClass>& fleet, int mostSupply,
                                         Random& random) {
    using Kind = Weapon::Kind;
    std::vector<Weapon> weapons(random.between(0, maxWeapons));
    int number = 0;
    for (Weapon& weapon : weapons) {
        const std::string id = "weapon-" + std::to_string(++number);
        weapon = {id, id, random.pick(fleet).id,
                  random.pick(std::array{Kind::Strike, Kind::Scan, Kind::Torpedo})};
        weapon.cost = random.between(0, mostSupply);
        const int reach = random.between(0, maxPatternSide / 2);
        while (weapon.kind != Kind::Torpedo && weapon.pattern.empty()) {
            for (const Cell cell : CellSet::block({}, {2 * reach, 2 * reach}).cells()) {
                if (random.coinToss()) weapon.pattern.push_back(cell - Cell{reach, reach});
            }
        }
    }
    return weapons;
}

inline void addRandomWeaponsAndLand(Rules& rules, Random& random) {
    const int most = random.between(1, 12);
    rules.supply = {random.between(0, most), random.between(0, most), random.between(0, 3),
                    random.between(0, 3), most};
    const int islands = random.between(1, 5);
    for (const Side side : bothSides) {
        rules.weapons[side] = randomWeapons(rules.fleets[side], most, random);
        if (random.coinToss()) {
            rules.charts[side].islands = islands;
            continue;
        }
        for (int rocks = random.below(8); rocks > 0; --rocks)
            rules.charts[side].land.insert(random.pick(CellSet::wholeOf(rules.grid).cells()));
    }
}

/// Any mix of options, grid, fleets, weapons and land that a player's own rule set could have.
inline SharedRules randomPlayableRules(Random& random) {
    for (;;) {
        Rules rules{.id = "random", .name = "Random"};
        rules.grid = {random.between(minGridSide, maxGridSide),
                      random.between(minGridSide, maxGridSide)};
        rules.turn =
            random.pick(std::array{TurnRule::OneShot, TurnRule::AgainAfterHit, TurnRule::Salvo});
        rules.first = random.pick(std::array{FirstMove::Blue, FirstMove::Red, FirstMove::CoinToss});
        rules.sinksAfter = random.coinToss() ? SinksAfter::EveryCellHit : SinksAfter::OneHit;
        rules.showsWrecks = random.coinToss();
        rules.shipsMayTouch = random.coinToss();

        const auto randomShips = [&] {
            const int longest = random.between(1, std::max(rules.grid.width, rules.grid.height));
            std::vector<int> lengths(random.between(1, maxShips));
            for (int& length : lengths) length = random.between(1, longest);
            return withShips(rules, lengths).fleets.blue;
        };
        rules.fleets.blue = randomShips();
        rules.fleets.red = random.coinToss() ? rules.fleets.blue : randomShips();
        if (random.coinToss()) addRandomWeaponsAndLand(rules, random);
        if (checkPlayable(rules)) return shared(rules);
    }
}

}  // namespace battleship
