#include "engine/ai/shooter.hpp"

#include <variant>

#include "engine/ai/hunter.hpp"
#include "engine/ai/row_sweeper.hpp"

namespace battleship {
namespace {

struct RandomShooter {
    Cell choose(const CellSet& available, Random& random) const {
        return random.pick(available.cells());
    }
};

RandomShooter shooterFor(const RandomFire& /*settings*/, const Observation& /*seen*/) {
    return {};
}

RowSweeper shooterFor(const RowSweep& /*settings*/, const Observation& seen) {
    return RowSweeper(seen);
}

Hunter shooterFor(const HuntAndTarget& settings, const Observation& seen) {
    return {settings, seen};
}

/// A salvo is aimed before any of it is answered, so each shot is the best of the cells left over.
template <typename Shooter>
std::vector<Cell> aim(const Shooter& shooter, CellSet available, int count, Random random) {
    std::vector<Cell> aimed;
    while (std::ssize(aimed) < count && !available.empty()) {
        aimed.push_back(shooter.choose(available, random));
        available.erase(aimed.back());
    }
    return aimed;
}

}  // namespace

std::vector<Cell> chooseShots(const Level& level, const Observation& seen, int count, Seed seed) {
    return std::visit(
        [&](const auto& settings) {
            return aim(shooterFor(settings, seen), seen.open(), count, Random(seed));
        },
        level.strategy);
}

}  // namespace battleship
