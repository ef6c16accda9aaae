#include "engine/ai/intent.hpp"

#include <algorithm>

#include "engine/ai/row_sweeper.hpp"

namespace battleship {
namespace {

using Kind = Intent::Kind;

std::optional<Intent> followUp(const Observation& seen, Cell cell) {
    const Leads hits(seen);
    std::optional<Intent> intent;
    for (const Cell step : neighbourSteps) {
        if (!hits.contains(cell - step)) continue;
        if (hits.contains(cell - step * 2)) return Intent{Kind::FollowingLine, step};
        intent = {Kind::Probing, step};
    }
    if (!intent && seen.contactCells().contains(cell)) return Intent{Kind::ClosingOnContact};
    return intent;
}

Intent huntingTheSmallest(const Observation& seen) {
    const auto smallest = std::ranges::min_element(seen.afloat(), {}, &ShipClass::length);
    return {.kind = Kind::Hunting, .quarry = smallest->name};
}

Intent searchingByTheOdds(const Observation& seen) {
    return seen.afloat().size() == 1 ? huntingTheSmallest(seen) : Intent{Kind::PlayingTheOdds};
}

Intent intentUnder(const RandomFire& /*settings*/, const Observation& /*seen*/, Cell /*cell*/) {
    return {Kind::AtRandom};
}

Intent intentUnder(const RowSweep& /*settings*/, const Observation& seen, Cell cell) {
    if (RowSweeper(seen).nextInRow(seen.open()) == cell) return {Kind::SweepingRow};
    return {seen.contactCells().contains(cell) ? Kind::ClosingOnContact : Kind::AtRandom};
}

Intent intentUnder(const HuntAndTarget& settings, const Observation& seen, Cell cell) {
    return followUp(seen, cell)
        .value_or(settings.lattice ? huntingTheSmallest(seen) : Intent{Kind::Searching});
}

Intent intentUnder(const PlayTheOdds& /*settings*/, const Observation& seen, Cell cell) {
    return followUp(seen, cell).value_or(searchingByTheOdds(seen));
}

Intent intentUnder(const OutsideProgram& /*settings*/, const Observation& seen, Cell cell) {
    return followUp(seen, cell).value_or(Intent{Kind::Searching});
}

}  // namespace

Intent intentOf(const std::optional<Level>& level, const Observation& seen, Cell cell) {
    if (!level) return followUp(seen, cell).value_or(Intent{Kind::Searching});
    return std::visit([&](const auto& settings) { return intentUnder(settings, seen, cell); },
                      level->strategy);
}

Intent intentOf(const std::optional<Level>& level, const Observation& seen, const WeaponUse& use) {
    if (level && std::holds_alternative<RandomFire>(level->strategy)) return {Kind::AtRandom};
    const bool isOpaque = !level || level->isOutsideBot();
    if (!isOpaque && !std::holds_alternative<PlayTheOdds>(level->strategy))
        return {Kind::SweepingWater};
    std::optional<Intent> intent;
    for (const Cell cell : seen.targetsOf(use)) {
        const auto clue = followUp(seen, cell);
        if (clue && clue->kind != Kind::ClosingOnContact) return {Kind::Finishing};
        if (clue) intent = clue;
    }
    if (intent) return *intent;
    if (isOpaque) return {Kind::Searching};
    return searchingByTheOdds(seen);
}

}  // namespace battleship
