#pragma once

#include "engine/match/move.hpp"
#include "engine/match/objectives.hpp"
#include "engine/match/order.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

enum class Phase { Deployment, Battle, Over };

/// All that both sides may know of a match, and the judge of what they may do. It holds no fleet.
/// A move is either applied whole, or refused and changes nothing.
class Referee {
public:
    Referee(const SharedRules& rules, Side firstToFire);

    void noteDeployed(Side side) { deployed_[side] = true; }
    Ruling check(Side side, const Order& order) const;
    /// Whether the side whose turn it is may use this weapon of its own, wherever it is aimed.
    Ruling checkWeapon(const Weapon& weapon) const;
    /// It can tell only whether the answer is well formed. Whether it is true is for `audit`.
    tl::expected<Move, Refusal> apply(Side side, Order order, Answer answer);

    const Rules& rules() const { return seen_.blue.rules(); }
    Phase phase() const;
    bool hasDeployed(Side side) const { return deployed_[side]; }
    /// The side that must fire now or, before the battle, the first that has yet to deploy.
    Side turn() const;
    int shotsDue() const;
    int supplyOf(Side side) const { return supply_[side]; }
    /// Of the side whose turn it is.
    Allowance allowance() const;
    const std::optional<Ending>& ending() const { return ending_; }
    const Observation& seenBy(Side side) const { return seen_[side]; }
    /// It refers to this referee, and so must not outlive it.
    MatchProgress progress() const {
        return {seen_.red, seen_.blue, turnsFinished_, blueUsedWeapon_};
    }

    bool operator==(const Referee&) const = default;

private:
    Ruling checkKind(const Fire& fire) const;
    Ruling checkKind(const WeaponUse& use) const;
    Ruling checkKind(const Surrender& /*surrender*/) const { return {}; }
    Ruling checkAnswer(Side side, const Order& order, const Answer& answer) const;
    void addSupply(Side side, int amount);
    void beginTurn(Side side);
    /// Fills in who fires next, or how the match has ended. The answer must have been learned.
    void passOn(Move& move);

    PerSide<Observation> seen_;
    PerSide<bool> deployed_{};
    Side shooter_;
    PerSide<int> supply_{};
    bool weaponUsed_ = false;
    bool blueUsedWeapon_ = false;
    PerSide<int> turnsFinished_{};
    int moves_ = 0;
    std::optional<Ending> ending_;
};

}  // namespace battleship
