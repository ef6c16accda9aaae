#pragma once

#include "engine/ai/habits.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/match/order.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/seat.hpp"

namespace battleship {

/// Chooses an order from what it has seen. Nothing means that it is still thinking.
using Thinker = std::function<std::optional<Order>(const Observation& seen, const Allowance&)>;

/// A weapon if the shooter wants one, and otherwise plain shots.
Order orderFrom(const Shooter& shooter, const Observation& seen, const Allowance& allowance,
                Seed seed);

/// The level in that seat, which answers at once and may be copied to any thread. It expects the
/// kind of opponent that is in the other seat, unless told otherwise.
Thinker thinkerFor(const Setup& setup, Side side, std::optional<OpponentKind> expects = {});

class ComputerSeat final : public LocalSeat {
public:
    /// It places its own fleet unless the record has one.
    ComputerSeat(const Record& record, Side side, Thinker thinker);

    std::optional<Order> order(const Referee& referee) override;

private:
    Thinker thinker_;
};

}  // namespace battleship
