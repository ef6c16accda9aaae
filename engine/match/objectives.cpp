#include "engine/match/objectives.hpp"

#include <algorithm>

namespace battleship {
namespace {

bool anySunk(const Observation& seen, const std::string& id) {
    return std::ranges::count(seen.afloat(), id, &ShipClass::id) <
           std::ranges::count(seen.rules().fleets[seen.target()], id, &ShipClass::id);
}

bool isBroken(const Objective& objective, const Course& course) {
    return anySunk(course.ofBlueFleet, objective.protect) ||
           course.blueLosses() > objective.loseAtMost.value_or(maxShips) ||
           (objective.noWeapon && course.blueUsedWeapon);
}

/// Sinking every ship does all that can be asked.
bool isDone(const Objective& objective, const Course& course) {
    return course.ofRedFleet.afloat().empty() ||
           (!objective.sinkAll && !course.ofRedFleet.hasAfloat(objective.sink) &&
            std::min(course.turns.blue, course.turns.red) >= objective.last);
}

}  // namespace

int Course::blueLosses() const {
    return static_cast<int>(ofBlueFleet.rules().fleets.blue.size() - ofBlueFleet.afloat().size());
}

Outlook outlookOfMain(const Objective& objective, const Course& course) {
    if (course.ofBlueFleet.afloat().empty() || isBroken(objective, course)) return Outlook::Failed;
    if (objective.takesWholeFleet() ? course.ofRedFleet.afloat().empty()
                                    : isDone(objective, course))
        return Outlook::Met;
    return objective.within > 0 && course.turns.blue >= objective.within ? Outlook::Failed
                                                                         : Outlook::Open;
}

Outlook outlookOfExtra(const Objective& objective, const Course& course,
                       std::optional<Side> winner) {
    if (winner == Side::Red || isBroken(objective, course)) return Outlook::Failed;
    // A win would have to come in a turn that has yet to be finished.
    const int turnOfWin = course.turns.blue + (winner ? 0 : 1);
    if (objective.within > 0 && turnOfWin > objective.within) return Outlook::Failed;
    if (!winner) return Outlook::Open;
    return isDone(objective, course) ? Outlook::Met : Outlook::Failed;
}

}  // namespace battleship
