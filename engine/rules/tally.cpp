#include "engine/rules/tally.hpp"

#include <algorithm>

namespace battleship {

Tally tally(const Observation& seen) {
    Tally total;
    for (const Shot& shot : seen.ownShots()) {
        ++total.shots;
        if (shot.struck()) ++total.hits;
        if (shot.sunk) ++total.sinkings;
        total.streak = shot.struck() ? total.streak + 1 : 0;
        total.bestStreak = std::max(total.bestStreak, total.streak);
    }
    return total;
}

}  // namespace battleship
