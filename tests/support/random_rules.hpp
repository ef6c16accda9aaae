#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/rules/random.hpp"
#include "tests/support/boards.hpp"

namespace battleship {

/// Any mix of options, grid and fleets that a player's own rule set could have.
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
        if (checkPlayable(rules)) return shared(rules);
    }
}

}  // namespace battleship
