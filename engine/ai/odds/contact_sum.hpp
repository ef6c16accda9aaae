#pragma once

#include <functional>
#include <optional>

#include "engine/ai/odds/packing_problem.hpp"

namespace battleship {

/// A way of counting that pays no heed to contacts. Nothing if it gives up.
using CountWithoutContacts = std::function<std::optional<Count>(const Weights&, Budget)>;

/// The fleets that meet a contact are all fleets, less those that keep clear of it. Several make a
/// signed sum with a term for each set of them, and the terms share the budget.
std::optional<Count> sumOverContacts(const PackingProblem& problem, const Weights& weights,
                                     Budget budget, const CountWithoutContacts& count);

}  // namespace battleship
