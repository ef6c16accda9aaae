#pragma once

#include <cstddef>
#include <future>
#include <memory>

#include "engine/bots/running_bots.hpp"
#include "game/present/session/live_tournament.hpp"

namespace battleship {

/// Plays the rest of a tie unseen, a game at a time, away from the frame. Destroying it gives up
/// the game in hand.
class TieSkipper {
public:
    TieSkipper(std::size_t tie, const BotLauncher& startBot)
        : tie_(tie), bots_(std::make_shared<RunningBots>(startBot)) {}

    std::size_t tie() const { return tie_; }
    /// Call it in every frame until the tie is decided.
    void update(LiveTournament& tournament, Worker& worker);

private:
    std::size_t tie_;
    std::shared_ptr<RunningBots> bots_;
    /// The job holds this only weakly, and stops when it has gone.
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
    std::future<Record> coming_;
};

}  // namespace battleship
