#include "engine/session/session.hpp"

namespace battleship {

Seats seatsOf(const Record& record, const std::function<Thinker(Side)>& thinkerOf,
              const BotSeats& botSeats) {
    const auto seat = [&](Side side) -> std::unique_ptr<Seat> {
        if (record.setup.seats[side].remote)
            return std::make_unique<RemoteSeat>(record.hasDeployed(side));
        if (!record.setup.seats[side].computer)
            return std::make_unique<PersonSeat>(side, record.fleets[side]);
        if (botSeats && record.setup.seats[side].isOutsideBot()) return botSeats(record, side);
        return std::make_unique<ComputerSeat>(
            record, side, thinkerOf ? thinkerOf(side) : thinkerFor(record.setup, side));
    };
    return {seat(Side::Blue), seat(Side::Red)};
}

Session::Session(Record record, Seats seats)
    : record_(std::move(record)), referee_(record_.refereeNow()), seats_(std::move(seats)) {
    // A fleet that is refused now is refused again by the next step, which can say so.
    collectFleets();
}

tl::expected<Session::Step, Refusal> Session::step() {
    return referee_.phase() == Phase::Battle ? carryOrder() : collectFleets();
}

Ruling Session::run() {
    auto last = step();
    while (last && *last != Step::Waiting) last = step();
    return last.map([](Step) {});
}

void Session::playOut(const std::function<bool()>& keepGoing) {
    while (!record_.isOver() && keepGoing()) step().value();
    for (const Side side : bothSides) {
        while (keepGoing() && !seats_[side]->catchUp()) {
        }
    }
}

/// A seat on this machine shows its fleet as it deploys, and any other when the match is over.
tl::expected<Session::Step, Refusal> Session::collectFleets() {
    Step step = Step::Waiting;
    for (const Side side : bothSides) {
        Seat& seat = *seats_[side];
        if (!seat.isDeployed()) continue;
        if (record_.fleets[side].empty() && !seat.fleet().empty()) {
            const Ruling truthful = audit(setup().rules, record_.log, side, seat.fleet());
            if (!truthful) return tl::unexpected(truthful.error());
            record_.fleets[side] = seat.fleet();
            step = Step::Revealed;
        }
        if (!referee_.hasDeployed(side)) step = Step::Deployed;
        referee_.noteDeployed(side);
    }
    return step;
}

tl::expected<Session::Step, Refusal> Session::carryOrder() {
    const Side shooter = referee_.turn();
    const Side defender = opponent(shooter);
    // The defender has the last word on each move, so that two machines never disagree: its
    // surrender takes the place of an order that it has yet to answer, and even the shooter's
    // surrender waits for its answer.
    if (const auto outOfTurn = seats_[defender]->order(referee_))
        return makeMove(defender, *outOfTurn, {});
    if (!record_.unanswered) {
        auto order = seats_[shooter]->order(referee_);
        if (!order) return Step::Waiting;
        if (const Ruling legal = referee_.check(shooter, *order); !legal)
            return tl::unexpected(legal.error());
        record_.unanswered = std::move(order);
    }
    auto answer = seats_[defender]->answer(*record_.unanswered, referee_);
    if (!answer) return Step::Waiting;
    return makeMove(shooter, *record_.unanswered, std::move(*answer));
}

tl::expected<Session::Step, Refusal> Session::makeMove(Side side, const Order& order,
                                                       Answer answer) {
    auto move = referee_.apply(side, order, std::move(answer));
    if (!move) return tl::unexpected(move.error());

    record_.unanswered.reset();
    record_.hint.reset();
    record_.log.push_back(std::move(*move));
    if (record_.endsInSurrender()) record_.forfeit = seats_[side]->forfeit();
    for (const Side listener : bothSides) {
        seats_[listener]->hear(record_.log.back());
        if (record_.isOver()) seats_[listener]->see(record_.fleets[opponent(listener)]);
    }
    return Step::Moved;
}

void Session::noteHint(const Hint& hint) {
    record_.hinted = true;
    record_.hint = hint;
}

}  // namespace battleship
