#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engine/ai/odds/packing_problem.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// One way that someone might place a fleet: each fleet is as likely as the product of its
/// berths' weights.
class HidingStyle {
public:
    HidingStyle(const Rules& rules, Side hider, const std::function<double(const Berth&)>& weigh);
    /// A berth weighs the product of its cells' weights, which are in reading order.
    static HidingStyle byCells(const Rules& rules, Side hider,
                               const std::vector<double>& cellWeights);

    double weightOf(const Berth& berth) const { return weights_[berth.length][slotOf(berth)]; }
    Weights weightsFor(const PackingProblem& problem) const;

private:
    int slotOf(const Berth& berth) const {
        return 2 * grid_.indexOf(berth.origin) +
               (berth.axis == Axis::Down && berth.length > 1 ? 1 : 0);
    }

    Grid grid_;
    std::array<std::vector<double>, maxGridSide + 1> weights_;
};

/// A legal fleet drawn in this style, or uniformly if the fleet is too dense for that.
Fleet drawFleet(const Rules& rules, Side hider, const HidingStyle& style, Random& random);

}  // namespace battleship
