#pragma once

#include <utility>

#include "engine/match/move.hpp"
#include "engine/match/order.hpp"
#include "engine/match/referee.hpp"
#include "engine/rules/cell.hpp"
#include "engine/session/seats/seat.hpp"

namespace battleship {

/// Holds what a person has decided, in any front end, until the session asks for it.
class PersonSeat final : public LocalSeat {
public:
    using LocalSeat::LocalSeat;

    /// Adds a cell to this turn's shots.
    Ruling aim(Cell cell, const Referee& referee) {
        Ruling legal = referee.seenBy(side_).checkAim(cell, aimed_);
        if (legal && leftToAim(referee) == 0) return refused(Refusal::Reason::WrongShotCount);
        if (legal) aimed_.push_back(cell);
        return legal;
    }
    /// False if the cell was not among them.
    bool unaim(Cell cell) { return std::erase(aimed_, cell) > 0; }
    const std::vector<Cell>& aimed() const { return aimed_; }
    int leftToAim(const Referee& referee) const {
        return referee.shotsDue() - static_cast<int>(aimed_.size());
    }

    void fire() { decided_ = Fire{aimed_}; }
    /// It takes the place of any cells aimed at.
    Ruling use(const WeaponUse& weapon, const Referee& referee) {
        return referee.check(side_, weapon).map([&] { decided_ = weapon; });
    }
    void surrender() { decided_ = Surrender{}; }
    bool isSurrendering() const { return decided_ == Order(Surrender{}); }

    std::optional<Order> order(const Referee& /*referee*/) override {
        return std::exchange(decided_, std::nullopt);
    }
    void hear(const Move& /*move*/) override { aimed_.clear(); }

private:
    std::vector<Cell> aimed_;
    std::optional<Order> decided_;
};

}  // namespace battleship
