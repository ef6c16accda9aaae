#include "engine/arena/hiders.hpp"

#include <algorithm>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/admiral/people.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

constexpr Side hidingSide = Side::Red;
constexpr int gamesPerRepeatedFleet = 3;

Hider uniformUnder(const Rules& rules) {
    return [rules](const Habits&, int, Seed seed) {
        Random random(seed);
        return randomFleet(rules, hidingSide, random);
    };
}

Hider inStyle(const SharedRules& rules, const HidingStyle& style) {
    return [rules, style](const Habits&, int, Seed seed) {
        Random random(seed);
        return drawFleet(*rules, hidingSide, style, random);
    };
}

Fallible<Hider> onTheRim(const SharedRules& rules) {
    const CellSet inland = CellSet::block({1, 1}, {rules->grid.width - 2, rules->grid.height - 2});
    const Hider hider = inStyle(rules, {*rules, hidingSide, [&](const Berth& berth) {
                                            return berth.cells().overlaps(inland) ? 0 : 1;
                                        }});
    const Fleet trial = hider({}, 0, 0);
    if (std::ranges::none_of(trial,
                             [&](const Ship& ship) { return ship.berth.cells().overlaps(inland); }))
        return hider;
    return failure("the fleet does not fit on the rim");
}

Fallible<Hider> keptApart(Rules rules) {
    rules.shipsMayTouch = false;
    return checkPlayable(rules).map([&] { return uniformUnder(rules); });
}

Hider repeating(const Rules& rules) {
    return [fresh = uniformUnder(rules)](const Habits& earlier, int game, Seed seed) {
        return game % gamesPerRepeatedFleet == 0 ? fresh(earlier, game, seed)
                                                 : earlier.encounters.back().fleet;
    };
}

}  // namespace

std::vector<std::string> hiderNames() {
    return {"uniform", "people", "rim", "apart", "repeat"};
}

Fallible<Hider> hiderNamed(std::string_view name, const SharedRules& rules) {
    if (name == "people")
        return inStyle(rules,
                       HidingStyle::byCells(*rules, hidingSide, peoplesCellWeights(rules->grid)));
    if (name == "rim") return onTheRim(rules);
    if (name == "apart") return keptApart(*rules);
    return name == "repeat" ? repeating(*rules) : uniformUnder(*rules);
}

Hider hiderLike(const Level& level, const SharedRules& rules) {
    return [level, rules](const Habits& earlier, int, Seed seed) {
        return placeFleet(level, *rules, hidingSide, earlier, seed);
    };
}

}  // namespace battleship
