#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/bots/outside_bot.hpp"
#include "engine/session/seats/computer_seat.hpp"

namespace battleship {

/// One level's part in one game of the arena.
struct Race {
    bool won = false;
    bool firedFirst = false;
    int shots = 0;
    int turns = 0;
    std::vector<std::string> weaponsUsed{};
    int moves = 0;
    double seconds = 0;
    double slowestMove = 0;
    std::optional<Forfeit> forfeit{};
};

/// A level's seat in the arena, where it is timed, and hunts on after the race is over.
class Racer final : public LocalSeat {
public:
    /// `bot` is null unless the level is an outside one. `race` gets the times.
    Racer(const Record& start, Side side, OpponentKind expects, std::shared_ptr<OutsideBot> bot,
          std::function<double()> clock, Race& race);

    std::optional<Order> order(const Referee& referee) override;
    void hear(const Move& move) override;

    /// Sinks what is left of the fleet one shot at a time, its weapons lost with its ships.
    void finishAlone(Observation& seen);

private:
    Order decide(const Observation& seen, const Allowance& allowance,
                 const std::function<Ruling(const Order&)>& check);

    Thinker thinker_;
    std::shared_ptr<OutsideBot> bot_;
    std::function<double()> clock_;
    Race& race_;
};

}  // namespace battleship
