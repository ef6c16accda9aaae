#include "game/present/session/live_match.hpp"

namespace battleship {
namespace {

Thinker inBackground(const Thinker& thinker, Worker& worker) {
    const auto pendingOrder = std::make_shared<std::future<std::optional<Order>>>();
    return [=, &worker](const Observation& seen, const Allowance& allowance) {
        if (!pendingOrder->valid())
            *pendingOrder = worker.submit([=] { return thinker(seen, allowance); });
        return isReady(*pendingOrder) ? pendingOrder->get() : std::nullopt;
    };
}

/// Lets a computer think ahead, and gives up its order only while it `mayFire`.
class PacedSeat final : public Seat {
public:
    PacedSeat(std::unique_ptr<Seat> seat, const bool& mayFire)
        : seat_(std::move(seat)), mayFire_(mayFire) {}

    std::optional<Order> order(const Referee& referee) override {
        if (!held_) held_ = seat_->order(referee);
        return mayFire_ ? std::exchange(held_, std::nullopt) : std::nullopt;
    }

    bool isDeployed() override { return seat_->isDeployed(); }
    const Fleet& fleet() override { return seat_->fleet(); }
    std::optional<Answer> answer(const Order& given, const Referee& referee) override {
        return seat_->answer(given, referee);
    }
    void hear(const Move& move) override { seat_->hear(move); }
    void see(const Fleet& revealed) override { seat_->see(revealed); }
    bool catchUp() override { return seat_->catchUp(); }
    std::optional<Forfeit> forfeit() const override { return seat_->forfeit(); }

private:
    std::unique_ptr<Seat> seat_;
    const bool& mayFire_;
    std::optional<Order> held_;
};

Seats pacedSeats(const Record& record, Worker& worker, const BotSeats& botSeats,
                 const bool& mayFire) {
    const auto thinkerOf = [&](Side side) {
        return inBackground(thinkerFor(record.setup, side), worker);
    };
    Seats seats = seatsOf(record, thinkerOf, botSeats);
    for (const Side side : bothSides) {
        if (record.setup.seats[side].computer)
            seats[side] = std::make_unique<PacedSeat>(std::move(seats[side]), mayFire);
    }
    return seats;
}

}  // namespace

LiveMatch::LiveMatch(const Record& record, Worker& worker,
                     std::function<void(const Record&)> changed, const BotSeats& botSeats)
    : session_(std::make_shared<Session>(record,
                                         pacedSeats(record, worker, botSeats, computerMayFire_))),
      changed_(std::move(changed)) {}

void LiveMatch::poll() {
    if (remote_) return remote_->poll();
    // What is refused changes nothing, and its seat is asked again at the next poll.
    const auto step = session_->step();
    if (step == Session::Step::Moved) computerMayFire_ = false;
    if (step == Session::Step::Moved || step == Session::Step::Revealed)
        changed_(session_->record());
}

void LiveMatch::noteHint(const Hint& hint) {
    session_->noteHint(hint);
    changed_(session_->record());
}

}  // namespace battleship
