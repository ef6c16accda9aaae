#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "engine/bots/outside_bot.hpp"
#include "engine/session/session.hpp"

namespace battleship {

/// The outside bots on either side. Each is kept from one match to its rematch, so that it may
/// learn. They serve one thread at a time.
class RunningBots {
public:
    /// For a loop that has nothing else to do, but must still notice that it is to stop.
    static constexpr std::chrono::milliseconds usualPatience{50};

    explicit RunningBots(BotLauncher launcher, std::chrono::milliseconds patience = usualPatience)
        : launcher_(std::move(launcher)), patience_(patience) {}

    /// For measuring. A bot that keeps forfeiting is not started again, or one that hangs would
    /// take hours.
    static RunningBots forManyGames(BotLauncher launcher);

    /// Starts the level in that seat, unless it is running there under these rules already.
    std::shared_ptr<OutsideBot> botFor(const Setup& setup, Side side);
    /// For `seatsOf`.
    BotSeats seats();
    /// Each ends once its last seat has gone.
    void dismiss() { running_ = {}; }

private:
    struct Running {
        std::string levelId;
        Environment environment;
        std::shared_ptr<OutsideBot> bot{};
        int forfeitsInARow = 0;
    };

    BotLauncher launcher_;
    std::chrono::milliseconds patience_;
    std::optional<int> mostForfeitsInARow_;
    PerSide<Running> running_;
};

}  // namespace battleship
