#pragma once

#include <array>

#include "engine/rules/observation.hpp"

namespace battleship {

/// How far a hunt's shots have fared better than they deserved, in several senses. Each sum is 0 on
/// average whatever the hunter does, so any part of a result that they explain is noise, and can be
/// taken out. That makes one game as telling as fifty.
class Luck {
public:
    static constexpr int senses = 64;

    explicit Luck(Fleet fleet) : fleet_(std::move(fleet)) {}

    /// Call before any shot of the turn is answered.
    void note(const Observation& seen, Cell cell);

    const std::array<double, senses>& sums() const { return sums_; }

private:
    Fleet fleet_;
    std::array<double, senses> sums_{};
};

}  // namespace battleship
