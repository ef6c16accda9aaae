#pragma once

#include "engine/ai/habits.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/match/order.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/seat.hpp"

namespace battleship {

/// A level in one side's seat. It never changes, so a copy may think on any thread.
class Tactician {
public:
    /// It expects the kind of opponent that is in the other seat, unless told otherwise.
    Tactician(const Setup& setup, Side side, std::optional<OpponentKind> expects = {});

    Fire choose(const Observation& seen, int shots) const;

private:
    Shooter shooter_;
    Seed seed_;
};

/// The computer, thinking while the session waits.
class ComputerSeat : public LocalSeat {
public:
    /// It places its own fleet unless the record has one.
    ComputerSeat(const Record& record, Side side, std::optional<OpponentKind> expects = {});

    std::optional<Order> order(const Referee& referee) override;

protected:
    Tactician tactician_;
};

}  // namespace battleship
