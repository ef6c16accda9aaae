#pragma once

#include <algorithm>
#include <vector>

#include "engine/ai/odds/packing_problem.hpp"

namespace battleship {

/// An option's cells, edges and corners: a block of a grid of twice the resolution.
struct Footprint {
    int start;
    int step;
    int cells;
    int laneStep;
    int lanes;
};

inline std::vector<Footprint> footprintsOf(const PackingProblem& problem) {
    const int margin = problem.apart ? 1 : 0;
    const int stride = 2 * (problem.grid.width + margin);
    std::vector<Footprint> footprints;
    footprints.reserve(problem.options.size());
    for (const Option& option : problem.options) {
        const Berth& berth = option.berth;
        const bool across = berth.axis == Axis::Across;
        footprints.push_back({2 * (berth.origin.y * stride + berth.origin.x), across ? 1 : stride,
                              berth.length + margin, across ? stride : 1, 2 * margin + 1});
    }
    return footprints;
}

/// Sums values over all the options that conflict with a given one, without looking at pairs.
///
/// Two options conflict when their rectangles meet (with a margin of one cell to the right and
/// below, if ships may not touch). What they share is a rectangle, and for any rectangle
/// cells - inner edges + inner corners = 1. So each option adds its value to its cells, edges and
/// corners, and reading an option's own with those signs counts every conflicting option once.
template <typename Value>
class OverlapField {
public:
    explicit OverlapField(const PackingProblem& problem)
        : values_(4 * Grid{problem.grid.width + (problem.apart ? 1 : 0),
                           problem.grid.height + (problem.apart ? 1 : 0)}
                          .area()) {}

    void clear() { std::fill(values_.begin(), values_.end(), Value{}); }

    /// Becomes a field that counts, negatively, the pairs from `a` and `b` that conflict with each
    /// other and with the option read: three rectangles that meet in pairs share a rectangle.
    void setToNegatedProduct(const OverlapField& a, const OverlapField& b) {
        for (std::size_t index = 0; index < values_.size(); ++index)
            values_[index] = -a.values_[index] * b.values_[index];
    }

    void add(const Footprint& footprint, const Value& value) {
        for (int lane = 0; lane < footprint.lanes; ++lane) {
            Value* at = &values_[footprint.start + lane * footprint.laneStep];
            *at += value;
            for (int cell = 1; cell < footprint.cells; ++cell) {
                *(at += footprint.step) += value;
                *(at += footprint.step) += value;
            }
        }
    }

    Value conflictingWith(const Footprint& footprint) const {
        const Value* at = &values_[footprint.start];
        if (footprint.lanes == 1) return alongLane(at, footprint);
        return alongLane(at, footprint) - alongLane(at + footprint.laneStep, footprint) +
               alongLane(at + 2 * footprint.laneStep, footprint);
    }

private:
    static Value alongLane(const Value* at, const Footprint& footprint) {
        Value sum = *at;
        for (int cell = 1; cell < footprint.cells; ++cell) {
            const Value edge = *(at += footprint.step);
            sum += *(at += footprint.step) - edge;
        }
        return sum;
    }
    std::vector<Value> values_;
};

}  // namespace battleship
