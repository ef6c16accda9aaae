#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "engine/ai/odds/overlap_field.hpp"

namespace battleship {

/// Counts the ways to place up to three pieces, by inclusion and exclusion of their conflicts. A
/// `Value` is a weight, or several side by side.
template <typename Value>
class LastThree {
public:
    static constexpr int most = 3;

    explicit LastThree(const PackingProblem& problem)
        : footprints_(footprintsOf(problem)),
          scratch_(problem),
          rest_(most, Rest{OverlapField<Value>(problem)}) {}

    void clear() { size_ = 0; }

    /// `options` must last until the count.
    template <typename Weigh>
    void addPiece(std::span<const int> options, const Weigh& weightOf) {
        Rest& rest = rest_[size_++];
        rest.options = options;
        rest.weights.resize(options.size());
        rest.weight = {};
        rest.field.clear();
        for (std::size_t index = 0; index < options.size(); ++index) {
            const Value weight = rest.weights[index] = weightOf(options[index]);
            rest.weight += weight;
            rest.field.add(footprints_[options[index]], weight);
        }
    }

    /// For each option of each piece, calls `credit` with that piece's place among those added, the
    /// option, its weight, and the weight of the ways to place the others around it.
    template <typename Credit>
    void count(const Credit& credit) {
        for (int one = 0; one < size_; ++one) findBlocked(one);
        for (int one = 0; one < size_; ++one) {
            const Rest& rest = rest_[one];
            const Value conflicts =
                size_ == most ? weighConflicts((one + 1) % most, (one + 2) % most) : Value{};
            for (std::size_t index = 0; index < rest.options.size(); ++index) {
                const int option = rest.options[index];
                Value ways(1);
                for (int other = 0; other < size_; ++other) {
                    if (other != one)
                        ways = ways * (rest_[other].weight - rest.blocked[other][index]);
                }
                if (size_ == most)
                    ways = ways - (conflicts - scratch_.conflictingWith(footprints_[option]));
                credit(one, option, rest.weights[index], ways);
            }
        }
    }

private:
    struct Rest {
        OverlapField<Value> field;
        std::span<const int> options{};
        std::vector<Value> weights{};
        Value weight{};
        /// For each other piece, and each option of this one: the weight of its options in the way.
        std::array<std::vector<Value>, most> blocked{};
    };

    void findBlocked(int one) {
        const std::span<const int> options = rest_[one].options;
        for (int other = 0; other < size_; ++other) {
            if (other == one) continue;
            std::vector<Value>& blocked = rest_[one].blocked[other];
            blocked.resize(options.size());
            for (std::size_t index = 0; index < options.size(); ++index)
                blocked[index] = rest_[other].field.conflictingWith(footprints_[options[index]]);
        }
    }

    /// Returns the weight of the pairs of `a` and `b` that conflict, and leaves `scratch_` holding
    /// how much of that an option of a third piece has in its way.
    Value weighConflicts(int a, int b) {
        scratch_.setToNegatedProduct(rest_[a].field, rest_[b].field);
        spreadConflicts(rest_[b], a);
        return spreadConflicts(rest_[a], b);
    }

    Value spreadConflicts(const Rest& from, int to) {
        Value conflicts{};
        for (std::size_t index = 0; index < from.options.size(); ++index) {
            const Value pairs = from.weights[index] * from.blocked[to][index];
            scratch_.add(footprints_[from.options[index]], pairs);
            conflicts += pairs;
        }
        return conflicts;
    }

    std::vector<Footprint> footprints_;
    OverlapField<Value> scratch_;
    std::vector<Rest> rest_;
    int size_ = 0;
};

}  // namespace battleship
