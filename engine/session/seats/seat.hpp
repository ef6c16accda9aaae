#pragma once

#include "engine/match/answering.hpp"
#include "engine/match/move.hpp"
#include "engine/match/order.hpp"
#include "engine/match/referee.hpp"
#include "engine/session/forfeit.hpp"

namespace battleship {

/// Whoever plays a side, and the only holder of its fleet. A session polls it, so it may be as slow
/// as it likes: nothing means "not yet". Each kind of seat is a subclass.
class Seat {
public:
    virtual ~Seat() = default;

    virtual bool isDeployed() = 0;
    /// Empty for as long as it is not known on this machine.
    virtual const Fleet& fleet() = 0;
    /// Asked out of turn too, since a side may surrender at any time.
    virtual std::optional<Order> order(const Referee& referee) = 0;
    /// To the other side's legal order. The same one is put until it is answered.
    virtual std::optional<Answer> answer(const Order& order, const Referee& referee) = 0;
    /// Told of each move by either side, once the referee has accepted it.
    virtual void hear(const Move& /*move*/) {}
    /// Shown the other side's fleet once the match is over.
    virtual void see(const Fleet& /*fleet*/) {}
    /// False while it has yet to take in some of that. Ask again.
    virtual bool catchUp() { return true; }
    /// Set if its surrender is not of its own will.
    virtual std::optional<Forfeit> forfeit() const { return std::nullopt; }
};

using Seats = PerSide<std::unique_ptr<Seat>>;

/// A seat whose fleet is on this machine, and which therefore answers at once.
class LocalSeat : public Seat {
public:
    /// The fleet is empty if it has yet to be deployed.
    LocalSeat(Side side, Fleet fleet) : side_(side), fleet_(std::move(fleet)) {}

    void deploy(Fleet fleet) { fleet_ = std::move(fleet); }

    bool isDeployed() override { return !fleet_.empty(); }
    const Fleet& fleet() override { return fleet_; }
    std::optional<Answer> answer(const Order& order, const Referee& referee) override {
        return answerTo(order, fleet_, referee.seenBy(opponent(side_)));
    }

protected:
    Side side_;

private:
    Fleet fleet_;
};

}  // namespace battleship
