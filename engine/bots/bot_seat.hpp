#pragma once

#include <memory>
#include <optional>

#include "engine/bots/outside_bot.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/seat.hpp"

namespace battleship {

/// The game holds an outside bot's fleet and answers for it, so the bot cannot lie.
class BotSeat final : public LocalSeat {
public:
    /// Starts a game with the bot, and tells it of any moves that the record already has.
    BotSeat(const Record& record, Side side, std::shared_ptr<OutsideBot> bot);

    bool isDeployed() override;
    std::optional<Order> order(const Referee& referee) override;
    void hear(const Move& move) override { bot_->hear(move); }
    void see(const Fleet& fleet) override { bot_->reveal(fleet); }
    bool catchUp() override { return bot_->catchUp(); }
    std::optional<Forfeit> forfeit() const override { return bot_->forfeit(); }

private:
    Fleet chanceFleet() const;

    std::shared_ptr<OutsideBot> bot_;
    Setup setup_;
};

}  // namespace battleship
