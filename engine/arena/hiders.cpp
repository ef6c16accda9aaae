#include "engine/arena/hiders.hpp"

#include <algorithm>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/admiral/people.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

constexpr Side hidingSide = Side::Red;
constexpr int gamesPerRepeatedFleet = 3;

Fleet atRandom(const Rules& rules, const Habits& /*earlier*/, int /*game*/, Seed seed) {
    Random random(seed);
    return randomFleet(rules, hidingSide, random);
}

Fleet asPeopleDo(const Rules& rules, const Habits& /*earlier*/, int /*game*/, Seed seed) {
    Random random(seed);
    return drawFleet(rules, hidingSide,
                     HidingStyle::byCells(rules, hidingSide, peoplesCellWeights(rules.grid)),
                     random);
}

bool liesOnRim(const Berth& berth, Grid grid) {
    return !berth.cells().overlaps(CellSet::block({1, 1}, {grid.width - 2, grid.height - 2}));
}

Fleet onTheRim(const Rules& rules, const Habits& /*earlier*/, int /*game*/, Seed seed) {
    Random random(seed);
    const HidingStyle style(rules, hidingSide, [&](const Berth& berth) {
        return liesOnRim(berth, rules.grid) ? 1 : 0;
    });
    return drawFleet(rules, hidingSide, style, random);
}

Rules spacedOut(Rules rules) {
    rules.shipsMayTouch = false;
    return rules;
}

/// One game's islands may leave no room for that.
Fleet keptApart(const Rules& rules, const Habits& earlier, int game, Seed seed) {
    const Rules spaced = spacedOut(rules);
    return atRandom(islandsOf(rules) == 0 || checkOceans(spaced) ? spaced : rules, earlier, game,
                    seed);
}

/// New islands may lie where the last fleet did.
Fleet repeating(const Rules& rules, const Habits& earlier, int game, Seed seed) {
    const bool again = game % gamesPerRepeatedFleet != 0 &&
                       checkFleet(rules, hidingSide, earlier.encounters.back().fleet);
    return again ? earlier.encounters.back().fleet : atRandom(rules, earlier, game, seed);
}

}  // namespace

std::vector<std::string> hiderNames() {
    return {"uniform", "people", "rim", "apart", "repeat"};
}

Fallible<Hider> hiderNamed(std::string_view name, const SharedRules& rules) {
    if (name == "people") return asPeopleDo;
    if (name == "apart")
        return checkPlayable(spacedOut(*rules)).map([] { return Hider(keptApart); });
    if (name == "rim") {
        const auto isOnRim = [&](const Ship& ship) { return liesOnRim(ship.berth, rules->grid); };
        if (std::ranges::all_of(onTheRim(*rules, {}, 0, 0), isOnRim)) return onTheRim;
        return failure("the fleet does not fit on the rim");
    }
    return name == "repeat" ? repeating : atRandom;
}

Fallible<Hider> hiderLike(const Level& level) {
    if (level.isOutsideBot()) return failure("in the arena an outside bot only hunts");
    return [level](const Rules& rules, const Habits& earlier, int, Seed seed) {
        return placeFleet(level, rules, hidingSide, earlier, seed);
    };
}

}  // namespace battleship
