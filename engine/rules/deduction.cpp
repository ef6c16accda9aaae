#include "engine/rules/deduction.hpp"

#include <algorithm>

namespace battleship {
namespace {

constexpr int proofSteps = 20'000;

/// Where ships may not touch, a hit beside a berth rules that berth out.
bool touchesOtherHit(const Observation& seen, const Berth& berth) {
    return !seen.rules().shipsMayTouch &&
           (seen.rules().claimOf(berth) - berth.cells()).overlaps(seen.hits());
}

/// `earlierHits` leaves out sinking shots, and `earlierShots` holds every cell fired at before.
std::vector<Berth> berthsSunkBy(const Observation& seen, const Shot& shot,
                                const CellSet& earlierHits, const CellSet& earlierShots) {
    const Rules& rules = seen.rules();
    std::vector<Berth> berths;
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        if (axis == Axis::Down && shot.sunk->length == 1) break;
        for (int offset = 0; offset < shot.sunk->length; ++offset) {
            const Berth berth{shot.cell - stepAlong(axis) * offset, axis, shot.sunk->length};
            CellSet rest = berth.cells();
            rest.erase(shot.cell);
            const bool agrees = rules.sinksAfter == SinksAfter::OneHit
                                    ? !rest.overlaps(earlierShots | seen.hits())
                                    : earlierHits.includes(rest);
            if (agrees && shot.wreck.value_or(berth) == berth && berth.liesInside(rules.grid) &&
                !touchesOtherHit(seen, berth)) {
                berths.push_back(berth);
            }
        }
    }
    return berths;
}

std::vector<Sinking> sinkingsOneByOne(const Observation& seen) {
    std::vector<Sinking> sinkings;
    CellSet earlierHits;
    CellSet earlierShots;
    for (const Shot& shot : seen.shots()) {
        if (shot.sunk) {
            sinkings.push_back({*shot.sunk, berthsSunkBy(seen, shot, earlierHits, earlierShots)});
        }
        if (shot.outcome == Outcome::Hit) earlierHits.insert(shot.cell);
        earlierShots.insert(shot.cell);
    }
    return sinkings;
}

/// Looks for one whole fleet that agrees with the answers. Running out of steps counts as finding
/// one, so that nothing is ever claimed without proof.
class FleetSearch {
public:
    FleetSearch(const Observation& seen, const std::vector<Sinking>& sinkings) : seen_(seen) {
        for (const Sinking& sinking : sinkings) addShip(sinking.berths);
        for (const ShipClass& ship : seen.afloat()) addShip(berthsAfloat(seen, ship.length));
    }

    bool allows(std::size_t ship, const Berth& berth) {
        stepsLeft_ = proofSteps;
        const unsigned everyShip = (1U << ships_.size()) - 1;
        return completes(everyShip & ~(1U << ship), seen_.rules().claimOf(berth),
                         seen_.hits() - berth.cells());
    }

    bool findsAny() {
        stepsLeft_ = proofSteps;
        const bool eachHasRoom =
            std::ranges::none_of(ships_, [](const auto& options) { return options.empty(); });
        return eachHasRoom && completes((1U << ships_.size()) - 1, {}, seen_.hits());
    }

private:
    struct Option {
        CellSet cells;
        CellSet claim;
    };

    void addShip(const std::vector<Berth>& berths) {
        std::vector<Option>& options = ships_.emplace_back();
        for (const Berth& berth : berths)
            options.push_back({berth.cells(), seen_.rules().claimOf(berth)});
    }

    /// Explains the hits first, since they leave few choices, and then places what is left.
    bool completes(unsigned unplaced, const CellSet& claimed, const CellSet& unexplained) {
        if (unplaced == 0) return unexplained.empty();
        if (--stepsLeft_ < 0) return true;
        CellSet toCover;
        if (!unexplained.empty()) toCover.insert(unexplained.first());
        for (std::size_t ship = 0; ship < ships_.size(); ++ship) {
            if ((unplaced & (1U << ship)) == 0) continue;
            for (const Option& option : ships_[ship]) {
                if (option.cells.includes(toCover) && !option.cells.overlaps(claimed) &&
                    completes(unplaced & ~(1U << ship), claimed | option.claim,
                              unexplained - option.cells)) {
                    return true;
                }
            }
            if (toCover.empty()) break;
        }
        return false;
    }

    const Observation& seen_;
    std::vector<std::vector<Option>> ships_;
    int stepsLeft_ = 0;
};

}  // namespace

std::vector<Sinking> deduceSinkings(const Observation& seen) {
    std::vector<Sinking> sinkings = sinkingsOneByOne(seen);
    if (std::ranges::all_of(sinkings, [](const Sinking& s) { return s.located(); })) {
        return sinkings;
    }
    FleetSearch search(seen, sinkings);
    for (std::size_t ship = 0; ship < sinkings.size(); ++ship) {
        if (sinkings[ship].located()) continue;
        std::erase_if(sinkings[ship].berths,
                      [&](const Berth& b) { return !search.allows(ship, b); });
    }
    return sinkings;
}

Fleet knownWrecks(const Observation& seen) {
    Fleet wrecks;
    for (const Sinking& sinking : deduceSinkings(seen)) {
        if (sinking.located()) wrecks.push_back({sinking.ship.id, sinking.berths.front()});
    }
    return wrecks;
}

std::vector<Berth> berthsAfloat(const Observation& seen, int length) {
    std::vector<Berth> berths = legalBerths(seen.rules(), length);
    std::erase_if(berths, [&](const Berth& berth) {
        const CellSet cells = berth.cells();
        return !seen.mayHoldShip().includes(cells) || seen.hits().includes(cells) ||
               touchesOtherHit(seen, berth);
    });
    return berths;
}

bool couldBeTrue(const Observation& seen) {
    return FleetSearch(seen, sinkingsOneByOne(seen)).findsAny();
}

}  // namespace battleship
