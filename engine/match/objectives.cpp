#include "engine/match/objectives.hpp"

#include <algorithm>

namespace battleship {
namespace {

bool anySunk(const Observation& seen, const std::string& id) {
    return std::ranges::count(seen.afloat(), id, &ShipClass::id) <
           std::ranges::count(seen.rules().fleets[seen.target()], id, &ShipClass::id);
}

bool isBroken(const Objective& objective, const MatchProgress& progress) {
    return anySunk(progress.ofBlueFleet, objective.protect) ||
           progress.blueLosses() > objective.loseAtMost.value_or(maxShips) ||
           (objective.noWeapon && progress.blueUsedWeapon);
}

/// Sinking every ship does all that can be asked.
bool isDone(const Objective& objective, const MatchProgress& progress) {
    return progress.ofRedFleet.afloat().empty() ||
           (!objective.sinkAll && !progress.ofRedFleet.hasAfloat(objective.sink) &&
            std::min(progress.turns.blue, progress.turns.red) >= objective.last);
}

}  // namespace

int MatchProgress::blueLosses() const {
    return static_cast<int>(ofBlueFleet.rules().fleets.blue.size() - ofBlueFleet.afloat().size());
}

ObjectiveState stateOfMain(const Objective& objective, const MatchProgress& progress) {
    if (progress.ofBlueFleet.afloat().empty() || isBroken(objective, progress))
        return ObjectiveState::Failed;
    if (objective.takesWholeFleet() ? progress.ofRedFleet.afloat().empty()
                                    : isDone(objective, progress))
        return ObjectiveState::Met;
    return objective.within > 0 && progress.turns.blue >= objective.within ? ObjectiveState::Failed
                                                                           : ObjectiveState::Open;
}

ObjectiveState stateOfExtra(const Objective& objective, const MatchProgress& progress,
                            std::optional<Side> winner) {
    if (winner == Side::Red || isBroken(objective, progress)) return ObjectiveState::Failed;
    // A win would have to come in a turn that has yet to be finished.
    const int turnOfWin = progress.turns.blue + (winner ? 0 : 1);
    if (objective.within > 0 && turnOfWin > objective.within) return ObjectiveState::Failed;
    if (!winner) return ObjectiveState::Open;
    return isDone(objective, progress) ? ObjectiveState::Met : ObjectiveState::Failed;
}

}  // namespace battleship
