#include "game/present/session/live_match.hpp"

namespace battleship {
namespace {

/// Thinks on the worker, and gives up the result only while it `mayFire`.
Thinker inBackground(const Thinker& thinker, Worker& worker, const bool& mayFire) {
    const auto pendingOrder = std::make_shared<std::future<std::optional<Order>>>();
    return [=, &worker, &mayFire](const Observation& seen, const Allowance& allowance) {
        if (!pendingOrder->valid())
            *pendingOrder = worker.submit([=] { return thinker(seen, allowance); });
        return mayFire && isReady(*pendingOrder) ? pendingOrder->get() : std::nullopt;
    };
}

Seats seatsThinkingOn(Worker& worker, const Record& record, const bool& mayFire) {
    return seatsOf(record, [&](Side side) {
        return inBackground(thinkerFor(record.setup, side), worker, mayFire);
    });
}

}  // namespace

LiveMatch::LiveMatch(const Record& record, Worker& worker,
                     std::function<void(const Record&)> changed)
    : session_(
          std::make_shared<Session>(record, seatsThinkingOn(worker, record, computerMayFire_))),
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
