#pragma once

#include "engine/session/seats/computer_seat.hpp"
#include "engine/session/seats/person_seat.hpp"
#include "engine/session/seats/remote_seat.hpp"

namespace battleship {

using BotSeats = std::function<std::unique_ptr<Seat>(const Record&, Side)>;

/// The one place where each kind of seat is made from a set-up. The computers think as `thinkerOf`
/// says, or else while the session waits. Without `botSeats`, a stand-in plays for an outside bot.
Seats seatsOf(const Record& record, const std::function<Thinker(Side)>& thinkerOf = {},
              const BotSeats& botSeats = {});

/// The one turn loop. It carries orders and answers between the seats and the referee, and writes
/// the record. The window, the terminal, the arena and the forecast all step it.
class Session {
public:
    enum class Step { Waiting, Deployed, Moved, Revealed };

    /// Carries on from wherever the record stands.
    Session(Record record, Seats seats);
    explicit Session(const Record& record) : Session(record, seatsOf(record)) {}

    /// Polls the seats, and makes one move at most. What is refused changes nothing, and its seat
    /// is simply asked again.
    tl::expected<Step, Refusal> step();
    /// Steps until a seat keeps it waiting, or there is no more to do.
    Ruling run();
    /// Between two computers: steps until both have heard the end, however slow they are, unless
    /// told to stop.
    void playOut(const std::function<bool()>& keepGoing = [] { return true; });

    const Referee& referee() const { return referee_; }
    const Setup& setup() const { return record_.setup; }
    /// It may hold both fleets, so a screen shows only those that its `Viewpoint` allows.
    const Record& record() const { return record_; }
    /// Null unless a person sits there.
    PersonSeat* person(Side side) const { return dynamic_cast<PersonSeat*>(seats_[side].get()); }
    /// Null unless that side is played on another machine.
    RemoteSeat* remote(Side side) const { return dynamic_cast<RemoteSeat*>(seats_[side].get()); }

    void noteHint(const Hint& hint);

private:
    /// It keeps the parts of the record that only a match between two machines has.
    friend class Correspondence;

    tl::expected<Step, Refusal> collectFleets();
    tl::expected<Step, Refusal> carryOrder();
    tl::expected<Step, Refusal> makeMove(Side side, const Order& order, Answer answer);

    Record record_;
    Referee referee_;
    Seats seats_;
};

}  // namespace battleship
