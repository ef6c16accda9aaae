#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ai/habits.hpp"
#include "engine/ai/level.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Places the fleet for one game of a match, given that game's islands and the match's earlier
/// games: the fleets that it placed, and the shots fired at them.
using Hider =
    std::function<Fleet(const Rules& charted, const Habits& earlier, int game, Seed seed)>;

/// `uniform`, `people`, `rim`, `apart` and `repeat`.
std::vector<std::string> hiderNames();
/// The hider of one of those names, or why it cannot place this fleet.
Fallible<Hider> hiderNamed(std::string_view name, const SharedRules& rules);
Fallible<Hider> hiderLike(const Level& level);

}  // namespace battleship
