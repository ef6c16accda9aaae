#include "engine/ai/admiral/endgame.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/ai/admiral/popcount.hpp"

namespace battleship {
namespace {

using Entry = FleetList::Entry;
/// Fleets that have given the same answers so far.
using Group = std::span<const Entry*>;

constexpr int justAHit = 0;

/// What a fleet answers to a shot that strikes it. `fired` includes that shot.
int answerOf(const FleetList& list, const Entry& fleet, int spot, const Spots& fired) {
    for (const std::uint16_t index : fleet.hulls) {
        const FleetList::Hull& hull = list.hulls[index];
        if (hull.unhit.contains(spot))
            return (hull.unhit - fired).empty() ? hull.announcement : justAHit;
    }
    return justAHit;
}

/// Plays out at most 64 fleets, each a bit of one word. Shots are chosen by how many fleets they
/// would strike, and only the misses are weighted.
class SmallPlayout {
public:
    static constexpr std::size_t capacity = 64;

    SmallPlayout(const FleetList& list, Group group) : list_(list), group_(group) {}

    double misses(const Spots& fired) {
        std::array<std::uint64_t, Spots::capacity> bySpot{};
        Spots relevant;
        for (std::size_t index = 0; index < group_.size(); ++index) {
            const Spots unhit = group_[index]->unhit - fired;
            unhit.forEach([&](int spot) { bySpot[spot] |= std::uint64_t{1} << index; });
            relevant = relevant | unhit;
        }
        relevant.forEach([&](int spot) {
            spots_[size_] = spot;
            struck_[size_++] = bySpot[spot];
        });
        return play(~std::uint64_t{0} >> (capacity - group_.size()), fired, 0);
    }

private:
    double weightOf(std::uint64_t fleets) const {
        double weight = 0;
        for (; fleets != 0; fleets &= fleets - 1)
            weight += group_[std::countr_zero(fleets)]->weight;
        return weight;
    }

    double play(std::uint64_t fleets, Spots fired, int missesSoFar) {
        const int choice =
            std::has_single_bit(fleets) ? -1 : fullestUnder({struck_.data(), size_}, fleets);
        if (choice < 0) return missesSoFar * weightOf(fleets);
        const int spot = spots_[choice];
        const std::uint64_t struck = std::exchange(struck_[choice], 0);
        fired.insert(spot);

        double total = (fleets & ~struck) != 0 ? play(fleets & ~struck, fired, missesSoFar + 1) : 0;
        for (std::uint64_t left = fleets & struck; left != 0;) {
            const std::uint64_t alike = answeringAlike(left, spot, fired);
            total += play(alike, fired, missesSoFar);
            left &= ~alike;
        }
        struck_[choice] = struck;
        return total;
    }

    /// Those of `fleets` that answer as the first of them does.
    std::uint64_t answeringAlike(std::uint64_t fleets, int spot, const Spots& fired) const {
        if (std::has_single_bit(fleets)) return fleets;
        const auto answer = [&](std::uint64_t from) {
            return answerOf(list_, *group_[std::countr_zero(from)], spot, fired);
        };
        const int first = answer(fleets);
        std::uint64_t alike = 0;
        for (; fleets != 0; fleets &= fleets - 1) {
            if (answer(fleets) == first) alike |= fleets & (~fleets + 1);
        }
        return alike;
    }

    const FleetList& list_;
    Group group_;
    std::array<int, Spots::capacity> spots_{};
    /// For each of `spots_` not yet fired at, the fleets that lie on it.
    std::array<std::uint64_t, Spots::capacity> struck_{};
    std::size_t size_ = 0;
};

/// Plays out any number of fleets, by splitting them on each answer.
class Playout {
public:
    explicit Playout(const FleetList& list) : list_(list) {}

    /// The weighted sum of every fleet's misses. `opening` is the first shot, or -1 for the
    /// likeliest.
    double misses(Group group, Spots fired, int opening) const {
        if (group.size() == 1 && opening < 0) return 0;
        if (group.size() <= SmallPlayout::capacity && opening < 0)
            return SmallPlayout(list_, group).misses(fired);
        SpotWeights weights;
        weights.add(group, fired, 1);
        const double negligible = weights.weight * 1e-12;
        double total = 0;
        for (int spot = opening; spot >= 0 || group.size() > SmallPlayout::capacity; spot = -1) {
            if (spot < 0) spot = weights.heaviest();
            if (opening < 0 && weights.bySpot[spot] <= negligible) return total;
            const auto isMiss = [&](const Entry* fleet) { return !fleet->unhit.contains(spot); };
            const Group struck(partitionBy(group, isMiss), group.end());
            group = group.first(group.size() - struck.size());
            if (group.size() > SmallPlayout::capacity)
                weights.add(struck, fired, -1);
            else
                weights.weight -= weights.bySpot[spot];
            weights.bySpot[spot] = 0;
            fired.insert(spot);
            total +=
                (group.empty() ? 0 : weights.weight) + missesAfterStriking(struck, spot, fired);
            opening = -1;
        }
        return group.empty() ? total : total + misses(group, fired, -1);
    }

private:
    struct SpotWeights {
        std::array<double, Spots::capacity> bySpot{};
        double weight = 0;

        void add(Group group, const Spots& fired, double sign) {
            for (const Entry* fleet : group) {
                const double change = sign * fleet->weight;
                weight += change;
                (fleet->unhit - fired).forEach([&](int spot) { bySpot[spot] += change; });
            }
        }
        int heaviest() const {
            return static_cast<int>(std::ranges::max_element(bySpot) - bySpot.begin());
        }
    };

    /// As std::partition, whose order, and so the rounding of sums, differs between libraries.
    template <typename Test>
    static Group::iterator partitionBy(Group group, const Test& test) {
        auto end = group.begin();
        for (const Entry*& fleet : group) {
            if (test(fleet)) std::swap(*end++, fleet);
        }
        return end;
    }

    double missesAfterStriking(Group group, int spot, const Spots& fired) const {
        double total = 0;
        while (!group.empty()) {
            const int answer = answerOf(list_, *group.front(), spot, fired);
            const Group alike(group.begin(), partitionBy(group, [&](const Entry* fleet) {
                                  return answerOf(list_, *fleet, spot, fired) == answer;
                              }));
            total += misses(alike, fired, -1);
            group = group.subspan(alike.size());
        }
        return total;
    }

    const FleetList& list_;
};

}  // namespace

Cell bestInEndgame(const FleetList& list, std::span<const Cell> candidates) {
    std::vector<const Entry*> fleets;
    fleets.reserve(list.fleets.size());
    for (const Entry& fleet : list.fleets) fleets.push_back(&fleet);

    Cell best = candidates.front();
    double fewest = std::numeric_limits<double>::max();
    for (const Cell candidate : candidates) {
        const auto spot = std::ranges::find(list.cells, candidate);
        if (spot == list.cells.end()) continue;
        const double misses =
            Playout(list).misses(fleets, {}, static_cast<int>(spot - list.cells.begin()));
        if (misses < fewest * (1 - 1e-9)) {
            fewest = misses;
            best = candidate;
        }
    }
    return best;
}

}  // namespace battleship
