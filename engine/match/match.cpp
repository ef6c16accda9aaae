#include "engine/match/match.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/placement.hpp"

namespace battleship {

Match::Match(const SharedRules& rules, Side firstToFire)
    : seen_{Observation(rules, Side::Red), Observation(rules, Side::Blue)}, shooter_(firstToFire) {}

Phase Match::phase() const {
    if (winner_) return Phase::Over;
    return oceans_.red ? Phase::Battle : Phase::Deployment;
}

Side Match::turn() const {
    if (phase() != Phase::Deployment) return shooter_;
    return oceans_.blue ? Side::Red : Side::Blue;
}

int Match::shotsDue() const {
    if (phase() != Phase::Battle) return 0;
    if (rules().turn != TurnRule::Salvo) return 1;
    const int ownShipsAfloat = static_cast<int>(seen_[opponent(shooter_)].afloat().size());
    return std::min(ownShipsAfloat, seen_[shooter_].open().size());
}

std::optional<Refusal> Match::checkTurn(Side side, Phase needed) const {
    if (phase() != needed) return Refusal{Refusal::Reason::WrongPhase};
    if (side != turn()) return Refusal{Refusal::Reason::NotYourTurn};
    return std::nullopt;
}

std::optional<Refusal> Match::deploy(Side side, Fleet fleet) {
    if (auto refusal = checkTurn(side, Phase::Deployment)) return refusal;
    if (auto refusal = checkFleet(rules(), side, fleet)) return refusal;
    oceans_[side].emplace(std::move(fleet));
    return std::nullopt;
}

Result<TurnReport, Refusal> Match::fire(Side side, std::span<const Cell> cells) {
    if (auto refusal = checkTurn(side, Phase::Battle)) return *refusal;
    if (std::ssize(cells) != shotsDue()) return Refusal{Refusal::Reason::WrongShotCount};
    Observation& seen = seen_[side];
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (auto refusal = seen.checkAim(cells[index], cells.first(index))) return *refusal;
    }

    TurnReport report{.shooter = side, .aimed = {cells.begin(), cells.end()}};
    for (const Cell cell : cells) {
        report.shots.push_back(oceans_[opponent(side)]->answer(rules(), cell));
        seen.add(report.shots.back());
        if (seen.afloat().empty()) {
            winner_ = side;
            return report;
        }
    }
    const bool firesAgain = rules().turn == TurnRule::AgainAfterHit && report.shots.back().struck();
    shooter_ = firesAgain ? side : opponent(side);
    report.next = shooter_;
    return report;
}

std::optional<Refusal> Match::surrender(Side side) {
    if (phase() != Phase::Battle) return Refusal{Refusal::Reason::WrongPhase};
    winner_ = opponent(side);
    return std::nullopt;
}

}  // namespace battleship
