#include "engine/bots/running_bots.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/bots/bot_seat.hpp"
#include "engine/bots/bot_words.hpp"

namespace battleship {
namespace {

/// The protocol has no line for the rules, and an older bot might take a new one amiss.
Environment environmentFor(const Rules& rules, Side side) {
    std::vector<std::string> ships;
    std::vector<std::string> weapons;
    for (const ShipClass& ship : rules.fleets[opponent(side)])
        ships.push_back(fmt::format("{}:{}", asOneWord(ship.id), ship.length));
    for (const Weapon& weapon : rules.weapons[side])
        weapons.push_back(fmt::format("{}:{}", weapon.id, weapon.cost));
    return {{"BATTLESHIP_RULES", rules.id},
            {"BATTLESHIP_WIDTH", std::to_string(rules.grid.width)},
            {"BATTLESHIP_HEIGHT", std::to_string(rules.grid.height)},
            {"BATTLESHIP_FLEET", fmt::to_string(fmt::join(ships, " "))},
            {"BATTLESHIP_SHIPS_MAY_TOUCH", rules.shipsMayTouch ? "yes" : "no"},
            {"BATTLESHIP_WEAPONS", fmt::to_string(fmt::join(weapons, " "))}};
}

}  // namespace

RunningBots RunningBots::forManyGames(BotLauncher launcher) {
    RunningBots bots(std::move(launcher));
    bots.mostForfeitsInARow_ = 3;
    return bots;
}

std::shared_ptr<OutsideBot> RunningBots::botFor(const Setup& setup, Side side) {
    Running wanted{setup.seats[side].computer.value().id, environmentFor(*setup.rules, side)};
    Running& running = running_[side];
    if (running.levelId != wanted.levelId || running.environment != wanted.environment) {
        running = wanted;
    } else if (!running.bot->forfeit()) {
        running.forfeitsInARow = 0;
        return running.bot;
    } else {
        ++running.forfeitsInARow;
        if (mostForfeitsInARow_ && running.forfeitsInARow >= *mostForfeitsInARow_)
            return running.bot;
    }
    running.bot = std::make_shared<OutsideBot>(
        std::bind_front(launcher_, wanted.levelId, wanted.environment), patience_);
    return running.bot;
}

BotSeats RunningBots::seats() {
    return [this](const Record& record, Side side) {
        const auto bot = botFor(record.setup, side);
        if (bot->isNew()) bot->meet(record.setup.opponentKind());
        return std::make_unique<BotSeat>(record, side, bot);
    };
}

}  // namespace battleship
