#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/ai/habits.hpp"
#include "engine/ai/level.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

class AimTable;
struct OpponentModel;

/// A level that is ready to play one game against one opponent. It never changes, so copies of it
/// may be used on any thread.
class Shooter {
public:
    Shooter(const Level& level, const SharedRules& rules, Side target,
            OpponentKind kind = OpponentKind::Computer, const Habits& habits = {});

    /// Chooses `count` different open cells. This is all that it knows of the game.
    std::vector<Cell> choose(const Observation& seen, int count, Seed seed) const;
    /// Nothing if it would rather give a plain order.
    std::optional<WeaponUse> chooseWeapon(const Observation& seen, const Allowance& allowance,
                                          Seed seed) const;

private:
    Strategy strategy_;
    std::shared_ptr<const AimTable> aims_;
    std::shared_ptr<const OpponentModel> model_;
};

Fleet placeFleet(const Level& level, const Rules& rules, Side side, const Habits& habits,
                 Seed seed);

}  // namespace battleship
