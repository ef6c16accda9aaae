#pragma once

#include <utility>

#include "engine/session/seats/seat.hpp"

namespace battleship {

/// Holds what has come from another machine until the session asks for it. Its fleet is not here.
class RemoteSeat final : public Seat {
public:
    explicit RemoteSeat(bool deployed) : deployed_(deployed) {}

    void noteDeployed() { deployed_ = true; }
    void receive(Order order) { order_ = std::move(order); }
    void receive(Answer answer) { answer_ = std::move(answer); }
    void reveal(Fleet fleet) { fleet_ = std::move(fleet); }

    bool isDeployed() override { return deployed_; }
    const Fleet& fleet() override { return fleet_; }
    std::optional<Order> order(const Referee& /*referee*/) override {
        return std::exchange(order_, std::nullopt);
    }
    std::optional<Answer> answer(const Order& /*order*/, const Referee& /*referee*/) override {
        return std::exchange(answer_, std::nullopt);
    }

private:
    bool deployed_;
    std::optional<Order> order_;
    std::optional<Answer> answer_;
    Fleet fleet_;
};

}  // namespace battleship
