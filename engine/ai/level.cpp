#include "engine/ai/level.hpp"

namespace battleship {
namespace {

double strengthUnder(const RandomFire& /*settings*/) {
    return 1;
}

double strengthUnder(const RowSweep& /*settings*/) {
    return 2;
}

double strengthUnder(const HuntAndTarget& settings) {
    const double attentive = 3 + (settings.lattice ? 0.5 : 0) + (settings.skipsGaps ? 0.5 : 0);
    // A few lapses cost little, since the hit is still there to come back to.
    return attentive - (attentive - 1) * settings.lapses * settings.lapses * settings.lapses;
}

double strengthUnder(const PlayTheOdds& settings) {
    return settings.learns ? 5 : 4.5;
}

/// Nothing is known of it, so it gets no credit.
double strengthUnder(const OutsideProgram& /*settings*/) {
    return 1;
}

}  // namespace

double strengthOf(const Level& level) {
    return std::visit([](const auto& settings) { return strengthUnder(settings); }, level.strategy);
}

bool learns(const Level& level) {
    const auto* odds = std::get_if<PlayTheOdds>(&level.strategy);
    return odds != nullptr && odds->learns;
}

}  // namespace battleship
