#include "engine/ai/admiral/fleet_list.hpp"

#include <algorithm>

#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_walk.hpp"

namespace battleship {
namespace {

/// Less likely theories are left out of the list, which lets the search start sooner.
constexpr double leastChanceListed = 0.02;
constexpr double stepsPerListedFleet = 400;

/// A theory's weights for one problem.
struct Weighing {
    Weights weights;
    bool apart;
    double scale;
};

bool shipsTouch(const std::vector<CellSet>& surrounds, const PackingProblem& problem,
                const PartFleet& fleet) {
    CellSet taken;
    for (int piece = 0; piece < fleet.pieces; ++piece) {
        if (problem.options[fleet.chosen[piece]].cells.overlaps(taken)) return true;
        taken |= surrounds[fleet.chosen[piece]];
    }
    return false;
}

std::vector<Weighing> weighingsOf(const PackingProblem& problem,
                                  const std::vector<const Theory*>& theories) {
    CellSet nearWrecks;
    for (const Ship& wreck : problem.wrecks)
        nearWrecks |= wreck.berth.cellsAndSurround(problem.grid);
    std::vector<Weighing> weighings;
    for (const Theory* theory : theories) {
        Weighing& weighing = weighings.emplace_back(Weighing{theory->style.weightsFor(problem),
                                                             theory->apart && !problem.apart,
                                                             theory->scaleGiven(problem.wrecks)});
        for (std::size_t option = 0; option < problem.options.size() && weighing.apart; ++option) {
            if (problem.options[option].cells.overlaps(nearWrecks)) weighing.weights[option] = 0;
        }
    }
    return weighings;
}

/// Makes a hull of each option.
void describeHulls(FleetList& list, const Observation& seen, const PackingProblem& problem) {
    CellSet relevant;
    std::vector<int> spotOf(problem.grid.area());
    for (int spot = 0; spot < std::ssize(list.cells); ++spot) {
        relevant.insert(list.cells[spot]);
        spotOf[problem.grid.indexOf(list.cells[spot])] = spot;
    }
    list.hulls.resize(problem.options.size());
    for (const Piece& piece : problem.pieces) {
        const Piece& firstOfClass = *std::ranges::find_if(problem.pieces, [&](const Piece& each) {
            return each.afloat == piece.afloat && each.ship == piece.ship;
        });
        for (int option = piece.first; option < piece.end && piece.afloat; ++option) {
            for (const Cell cell : (problem.options[option].cells & relevant).cells())
                list.hulls[option].unhit.insert(spotOf[problem.grid.indexOf(cell)]);
            list.hulls[option].announcement =
                1 + firstOfClass.first + (seen.rules().showsWrecks ? option - piece.first : 0);
        }
    }
}

Weights allowedByAny(const std::vector<Weighing>& weighings, const PackingProblem& problem) {
    Weights allowed(problem.options.size());
    for (const Weighing& weighing : weighings) {
        for (std::size_t option = 0; option < allowed.size(); ++option)
            allowed[option] = weighing.weights[option] > 0 ? 1 : allowed[option];
    }
    return allowed;
}

std::optional<FleetList> listFleets(const Observation& seen, const PackingProblem& problem,
                                    const std::vector<Weighing>& weighings,
                                    const std::vector<Cell>& ranked, int most) {
    const Weights allowed = allowedByAny(weighings, problem);
    Budget budget(most * stepsPerListedFleet);
    const auto expected = countByPairs(problem, allowed, budget);
    if (!expected || expected->total > most || ranked.size() > Spots::capacity) return std::nullopt;
    FleetList list{ranked};
    describeHulls(list, seen, problem);

    std::vector<CellSet> surrounds;
    surrounds.reserve(problem.options.size());
    for (const Option& option : problem.options)
        surrounds.push_back(option.berth.cellsAndSurround(problem.grid));
    const bool whole = walkFleets(problem, allowed, {}, budget, [&](const PartFleet& fleet) {
        if (!fleet.meetsEveryContact(problem)) return true;
        FleetList::Entry entry;
        for (int piece = 0; piece < fleet.pieces; ++piece) {
            entry.hulls[piece] = static_cast<std::uint16_t>(fleet.chosen[piece]);
            entry.unhit = entry.unhit | list.hulls[fleet.chosen[piece]].unhit;
        }
        for (const Weighing& weighing : weighings) {
            double weight =
                weighing.apart && shipsTouch(surrounds, problem, fleet) ? 0 : weighing.scale;
            for (int piece = 0; piece < fleet.pieces; ++piece)
                weight *= weighing.weights[fleet.chosen[piece]];
            entry.weight += weight;
        }
        if (entry.weight > 0) list.fleets.push_back(entry);
        return std::ssize(list.fleets) <= 2 * most;
    });
    if (!whole || list.fleets.empty()) return std::nullopt;
    return list;
}

}  // namespace

std::optional<FleetList> FleetList::of(const Observation& seen, const PackingProblem& problem,
                                       const OpponentModel& model, const Belief& belief,
                                       const std::vector<Cell>& ranked, int most) {
    std::vector<const Theory*> theories;
    for (std::size_t index = 0; index < model.theories.size(); ++index) {
        if (belief.theoryChances[index] >= leastChanceListed)
            theories.push_back(&model.theories[index]);
    }
    const bool allApart =
        std::ranges::all_of(theories, [](const Theory* theory) { return theory->apart; });
    const std::optional<PackingProblem> spaced = allApart ? problem.keptApart() : std::nullopt;
    const PackingProblem& listed = spaced ? *spaced : problem;
    return listFleets(seen, listed, weighingsOf(listed, theories), ranked, most);
}

}  // namespace battleship
