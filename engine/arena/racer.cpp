#include "engine/arena/racer.hpp"

#include <algorithm>
#include <utility>

namespace battleship {
namespace {

void waitUntilTold(OutsideBot& bot) {
    while (!bot.catchUp()) {
    }
}

Ruling checkLoneShot(const Observation& seen, const Order& order) {
    const auto* fire = std::get_if<Fire>(&order);
    if (fire == nullptr || fire->cells.size() != 1) return refused(Refusal::Reason::WrongShotCount);
    return seen.checkAim(fire->cells.front());
}

}  // namespace

Racer::Racer(const Record& start, Side side, OpponentKind expects, std::shared_ptr<OutsideBot> bot,
             std::function<double()> clock, Race& race)
    : LocalSeat(side, start.fleets[side]),
      bot_(std::move(bot)),
      clock_(std::move(clock)),
      race_(race) {
    const double began = clock_();
    if (bot_) {
        bot_->beginGame({start.setup.rules, opponent(side)});
        waitUntilTold(*bot_);
    } else {
        thinker_ = thinkerFor(start.setup, side, expects);
    }
    // Studying the opponent is thinking too.
    race_.seconds = clock_() - began;
}

std::optional<Order> Racer::order(const Referee& referee) {
    if (referee.turn() != side_) return std::nullopt;
    return decide(referee.seenBy(side_), referee.allowance(),
                  [&](const Order& given) { return referee.check(side_, given); });
}

void Racer::hear(const Move& move) {
    if (bot_) bot_->hear(move);
}

void Racer::finishAlone(Observation& seen) {
    while (!seen.afloat().empty()) {
        const Order given =
            decide(seen, {}, [&](const Order& each) { return checkLoneShot(seen, each); });
        if (std::holds_alternative<Surrender>(given)) break;
        // Both sides hunt the same fleet.
        const Answer answer = answerTo(given, fleet(), seen);
        learn(seen, given, answer);
        hear({.side = side_, .order = given, .answer = answer});
        if (!keepsTurn(answer, seen.rules()) || seen.afloat().empty()) ++race_.turns;
    }
    race_.shots = static_cast<int>(seen.shots().size());
    if (!bot_) return;
    bot_->reveal(fleet());
    waitUntilTold(*bot_);
    race_.forfeit = bot_->forfeit();
    if (seen.afloat().empty()) return;
    // The worst that there is, so that giving up a bad game can never help a mean.
    race_.shots = race_.turns = seen.rules().grid.area();
}

Order Racer::decide(const Observation& seen, const Allowance& allowance,
                    const std::function<Ruling(const Order&)>& check) {
    const double start = clock_();
    std::optional<Order> given;
    while (!given) given = bot_ ? bot_->order(allowance, check) : thinker_(seen, allowance);
    const double seconds = clock_() - start;
    ++race_.moves;
    race_.seconds += seconds;
    race_.slowestMove = std::max(race_.slowestMove, seconds);
    return *given;
}

}  // namespace battleship
