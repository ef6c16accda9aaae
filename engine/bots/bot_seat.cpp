#include "engine/bots/bot_seat.hpp"

#include <utility>

#include "engine/ai/shooter.hpp"

namespace battleship {

BotSeat::BotSeat(const Record& record, Side side, std::shared_ptr<OutsideBot> bot)
    : LocalSeat(side, record.fleets[side]), bot_(std::move(bot)), setup_(record.setup) {
    bot_->beginGame({setup_.rules, opponent(side)});
    for (const Move& move : record.log) bot_->hear(move);
    // A briefing promises a tell, so that comes before the bot's own wishes.
    if (record.fleets[side].empty() && setup_.seats[side].computer->tell) deploy(chanceFleet());
}

Fleet BotSeat::chanceFleet() const {
    return placeFleet(*setup_.seats[side_].computer, *setup_.rules, side_, {},
                      setup_.fleetSeed(side_));
}

bool BotSeat::isDeployed() {
    if (LocalSeat::isDeployed()) {
        bot_->catchUp();
    } else if (const auto placed = bot_->place()) {
        deploy(placed->empty() ? chanceFleet() : *placed);
    }
    return LocalSeat::isDeployed();
}

std::optional<Order> BotSeat::order(const Referee& referee) {
    if (referee.turn() == side_)
        return bot_->order(referee.allowance(),
                           [&](const Order& given) { return referee.check(side_, given); });
    bot_->catchUp();
    return bot_->forfeit() ? std::optional<Order>(Surrender{}) : std::nullopt;
}

}  // namespace battleship
