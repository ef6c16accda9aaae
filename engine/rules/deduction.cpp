#include "engine/rules/deduction.hpp"

#include <algorithm>
#include <optional>
#include <utility>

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
                !rest.overlaps(seen.land()) && !touchesOtherHit(seen, berth)) {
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
    for (std::size_t place = 0; place < seen.shots().size(); ++place) {
        const Shot& shot = seen.shots()[place];
        if (shot.sunk) {
            Sinking sinking{*shot.sunk, berthsSunkBy(seen, shot, earlierHits, earlierShots), place};
            for (const Scan& scan : seen.scans()) {
                if (scan.echo == Echo::Contact) continue;
                std::erase_if(sinking.berths,
                              [&](const Berth& berth) { return scan.finds(berth.cells(), place); });
            }
            sinkings.push_back(std::move(sinking));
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
        for (const Sinking& sinking : sinkings) addShip(sinking.berths, sinking.shot);
        for (const ShipClass& ship : seen.afloat())
            addShip(berthsAfloat(seen, ship.length).list(), Scan::neverSunk);
    }

    bool allows(std::size_t ship, const Berth& berth) {
        stepsLeft_ = proofSteps;
        const unsigned everyShip = (1U << ships_.size()) - 1;
        ships_[ship].cells = berth.cells();
        return completes(everyShip & ~(1U << ship), seen_.rules().claimOf(berth),
                         seen_.hits() - berth.cells());
    }

    bool findsAny() {
        stepsLeft_ = proofSteps;
        const bool eachHasRoom =
            std::ranges::none_of(ships_, [](const Sought& ship) { return ship.options.empty(); });
        return eachHasRoom && completes((1U << ships_.size()) - 1, {}, seen_.hits());
    }

private:
    struct Option {
        CellSet cells;
        CellSet claim;
    };
    struct Sought {
        std::size_t sunkBy;
        std::vector<Option> options{};
        /// Where the search last put her.
        CellSet cells{};
    };

    void addShip(const std::vector<Berth>& berths, std::size_t sunkBy) {
        Sought& ship = ships_.emplace_back(Sought{sunkBy});
        for (const Berth& berth : berths)
            ship.options.push_back({berth.cells(), seen_.rules().claimOf(berth)});
    }

    /// The first unexplained hit, as if a scan of that one cell had found it, or else a contact
    /// that no ship placed accounts for.
    std::optional<Scan> nextClue(unsigned unplaced, const CellSet& unexplained) const {
        if (!unexplained.empty()) return Scan{Berth{unexplained.first()}.cells()};
        for (const Scan& contact : seen_.contacts()) {
            bool found = false;
            for (std::size_t ship = 0; ship < ships_.size(); ++ship)
                found = found || ((unplaced & (1U << ship)) == 0 &&
                                  contact.finds(ships_[ship].cells, ships_[ship].sunkBy));
            if (!found) return contact;
        }
        return std::nullopt;
    }

    /// Follows the clues first, since they leave few choices, and then places what is left.
    bool completes(unsigned unplaced, const CellSet& claimed, const CellSet& unexplained) {
        const std::optional<Scan> clue = nextClue(unplaced, unexplained);
        if (unplaced == 0) return !clue;
        if (--stepsLeft_ < 0) return true;
        for (std::size_t index = 0; index < ships_.size(); ++index) {
            if ((unplaced & (1U << index)) == 0) continue;
            Sought& ship = ships_[index];
            for (const Option& option : ship.options) {
                if ((clue && !clue->finds(option.cells, ship.sunkBy)) ||
                    option.cells.overlaps(claimed))
                    continue;
                ship.cells = option.cells;
                if (completes(unplaced & ~(1U << index), claimed | option.claim,
                              unexplained - option.cells))
                    return true;
            }
            if (!clue) break;
        }
        return false;
    }

    const Observation& seen_;
    std::vector<Sought> ships_;
    int stepsLeft_ = 0;
};

}  // namespace

std::vector<Sinking> deduceSinkings(const Observation& seen) {
    std::vector<Sinking> sinkings = sinkingsOneByOne(seen);
    if (std::ranges::all_of(sinkings, &Sinking::located)) return sinkings;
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

BerthSet berthsAfloat(const Observation& seen, int length) {
    const BerthSet berths =
        BerthSet::within(seen.mayHoldShip(), length) - BerthSet::within(seen.hits(), length);
    if (seen.rules().shipsMayTouch) return berths;

    BerthSet touching{length};
    seen.hits().forEach([&](Cell hit) {
        touching = touching |
                   (berths.meeting(hit - Cell{1, 1}, hit + Cell{1, 1}) - berths.meeting(hit, hit));
    });
    return berths - touching;
}

bool couldBeTrue(const Observation& seen) {
    return FleetSearch(seen, sinkingsOneByOne(seen)).findsAny();
}

}  // namespace battleship
