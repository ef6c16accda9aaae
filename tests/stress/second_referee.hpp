#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include "engine/rules/placement.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Goes over a finished match between computers with both fleets in view, and throws at the first
/// fault. It keeps its own books, so that a mistake of the referee's is not made twice.
class SecondReferee {
public:
    explicit SecondReferee(const Record& record)
        : record_(record), rules_(*record.setup.rules), turn_(record.log.front().side) {
        gain(turn_, rules_.supply.start + rules_.supply.perTurn);
        gain(opponent(turn_), rules_.supply.secondStart);
    }

    void checkEveryMove() {
        for (const Side side : bothSides) {
            insist(checkFleet(rules_, side, record_.fleets[side]).has_value(), "an illegal fleet");
            insist(rules_.landOf(side).size() >= rules_.charts[side].islands, "missing islands");
        }
        for (const Move& move : record_.log) check(move);
        insist(record_.winner() && !hasAfloat(opponent(*record_.winner())), "no true winner");
    }

private:
    void insist(bool holds, std::string_view fault) const {
        if (holds) return;
        const Setup& setup = record_.setup;
        throw std::runtime_error(fmt::format("{} under {}, {} against {}, seed {}\n", fault,
                                             rules_.id, setup.seats.blue.computer->id,
                                             setup.seats.red.computer->id, setup.seed));
    }

    void gain(Side side, int amount) {
        supply_[side] = std::min(supply_[side] + amount, rules_.supply.most);
    }

    bool isAfloat(Side owner, const Ship& ship) const {
        const CellSet hull = ship.berth.cells();
        return rules_.sinksAfter == SinksAfter::OneHit ? !shelled_[owner].overlaps(hull)
                                                       : !shelled_[owner].includes(hull);
    }

    template <typename Test>
    const Ship* findAfloat(Side owner, Test test) const {
        for (const Ship& ship : record_.fleets[owner]) {
            if (test(ship) && isAfloat(owner, ship)) return &ship;
        }
        return nullptr;
    }

    bool hasAfloat(Side owner) const {
        return findAfloat(owner, [](const Ship&) { return true; }) != nullptr;
    }

    void check(const Move& move) {
        const Side target = opponent(move.side);
        insist(move.side == turn_, "a move out of turn");
        insist(!move.answer.shots.empty() || move.answer.echo, "an unanswered move");
        if (const auto* use = std::get_if<WeaponUse>(&move.order)) checkWeapon(*use, move.answer);
        for (const Shot& shot : move.answer.shots) checkShot(target, shot);

        const bool goesOn =
            move.answer.echo || (rules_.turn == TurnRule::AgainAfterHit && move.answer.hits() > 0);
        if (!goesOn && hasAfloat(target)) {
            turn_ = target;
            weaponUsed_ = false;
            gain(turn_, rules_.supply.perTurn);
        }
        insist(move.supply == supply_, "wrong supply");
    }

    void checkWeapon(const WeaponUse& use, const Answer& answer) {
        const Side target = opponent(turn_);
        const Weapon& weapon = *rules_.findWeapon(turn_, use.weapon);
        insist(!weaponUsed_, "two weapons in a turn");
        insist(weapon.cost <= supply_[turn_], "a weapon that was not paid for");
        insist(
            findAfloat(turn_, [&](const Ship& ship) { return ship.id == weapon.ship; }) != nullptr,
            "a weapon from a sunk ship");
        weaponUsed_ = true;
        supply_[turn_] -= weapon.cost;

        const CellSet reach = CellSet::of(reachOf(weapon, use, rules_.grid, rules_.landOf(target)));
        for (const Shot& shot : answer.shots) insist(reach.contains(shot.cell), "a stray shot");
        insist(weapon.kind != Weapon::Kind::Torpedo || answer.hits() <= 1, "a torpedo hit twice");
        insist(answer.echo.has_value() == (weapon.kind == Weapon::Kind::Scan), "a stray echo");
        if (!answer.echo) return;
        const auto isScanned = [&](const Ship& ship) {
            return (ship.berth.cells() - shelled_[target]).overlaps(reach);
        };
        insist((answer.echo == Echo::Contact) == (findAfloat(target, isScanned) != nullptr),
               "a false scan");
    }

    /// No cell is shelled twice, so a match cannot go on for ever.
    void checkShot(Side target, const Shot& shot) {
        insist(rules_.grid.contains(shot.cell) && !shelled_[target].contains(shot.cell) &&
                   !rules_.landOf(target).contains(shot.cell),
               "an illegal shot");
        const Ship* struck =
            findAfloat(target, [&](const Ship& ship) { return ship.berth.covers(shot.cell); });
        shelled_[target].insert(shot.cell);
        insist(shot.struck() == (struck != nullptr), "a wrong answer");
        if (struck == nullptr) return;
        insist(isAfloat(target, *struck) ? !shot.sunk : shot.sunk && shot.sunk->id == struck->id,
               "a wrong sinking");
        gain(target, rules_.supply.perHitTaken);
    }

    const Record& record_;
    const Rules& rules_;
    /// By the owner of the water.
    PerSide<CellSet> shelled_;
    PerSide<int> supply_{};
    Side turn_;
    bool weaponUsed_ = false;
};

}  // namespace battleship
