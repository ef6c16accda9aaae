#include "engine/ai/admiral/hiding_style.hpp"

#include <algorithm>
#include <map>

#include "engine/rules/random_fleet.hpp"

namespace battleship {

HidingStyle::HidingStyle(const Rules& rules, Side hider,
                         const std::function<double(const Berth&)>& weigh)
    : grid_(rules.grid) {
    for (const ShipClass& ship : rules.fleets[hider]) {
        std::vector<double>& table = weights_[ship.length];
        if (!table.empty()) continue;
        table.resize(2 * grid_.area());
        for (const Berth& berth : legalBerths(rules, hider, ship.length))
            table[slotOf(berth)] = weigh(berth);
    }
}

HidingStyle HidingStyle::byCells(const Rules& rules, Side hider,
                                 const std::vector<double>& cellWeights) {
    const auto product = [&](const Berth& berth) {
        double weight = 1;
        for (int index = 0; index < berth.length; ++index)
            weight *= cellWeights[rules.grid.indexOf(berth.at(index))];
        return weight;
    };
    return {rules, hider, product};
}

Weights HidingStyle::weightsFor(const PackingProblem& problem) const {
    Weights weights;
    weights.reserve(problem.options.size());
    for (const Option& option : problem.options) weights.push_back(weightOf(option.berth));
    return weights;
}

Fleet drawFleet(const Rules& rules, Side hider, const HidingStyle& style, Random& random) {
    struct Lottery {
        std::vector<Berth> berths;
        std::vector<double> upTo;
    };
    std::map<int, Lottery> lotteries;
    for (const ShipClass& ship : rules.fleets[hider]) {
        Lottery& lottery = lotteries[ship.length];
        lottery = {legalBerths(rules, hider, ship.length), {}};
        double sum = 0;
        for (const Berth& berth : lottery.berths) {
            sum += style.weightOf(berth);
            lottery.upTo.push_back(sum);
        }
    }
    const auto fleet = redrawUntilLegal(rules, hider, [&](int length) {
        const Lottery& lottery = lotteries.at(length);
        const auto winner = std::upper_bound(lottery.upTo.begin(), lottery.upTo.end() - 1,
                                             random.fraction() * lottery.upTo.back());
        return lottery.berths[winner - lottery.upTo.begin()];
    });
    return fleet ? *fleet : randomFleet(rules, hider, random);
}

}  // namespace battleship
