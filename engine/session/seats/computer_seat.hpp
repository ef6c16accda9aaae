#pragma once

#include "engine/ai/habits.hpp"
#include "engine/match/order.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/seat.hpp"

namespace battleship {

/// Chooses that many shots from what it has seen. Nothing means that it is still thinking.
using Thinker = std::function<std::optional<Fire>(const Observation& seen, int shots)>;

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
