#include "game/present/session/live_match.hpp"

namespace battleship {
namespace {

class BackgroundComputerSeat final : public ComputerSeat {
public:
    BackgroundComputerSeat(const Record& record, Side side, Worker& worker, const bool& mayFire)
        : ComputerSeat(record, side), worker_(worker), mayFire_(mayFire) {}

    std::optional<Order> order(const Referee& referee) override {
        if (referee.turn() != side_) return std::nullopt;
        if (!pendingOrder_.valid()) {
            pendingOrder_ = worker_.submit(
                [tactician = tactician_, seen = referee.seenBy(side_), shots = referee.shotsDue()] {
                    return tactician.choose(seen, shots);
                });
        }
        if (!mayFire_ || !isReady(pendingOrder_)) return std::nullopt;
        return pendingOrder_.get();
    }

    /// What it was thinking of no longer applies.
    void hear(const Move& /*move*/) override { pendingOrder_ = {}; }

private:
    Worker& worker_;
    const bool& mayFire_;
    std::future<Fire> pendingOrder_;
};

}  // namespace

LiveMatch::LiveMatch(const Record& record, Worker& worker,
                     std::function<void(const Record&)> changed)
    : session_(record, seatsOf<BackgroundComputerSeat>(record, worker, computerMayFire_)),
      changed_(std::move(changed)) {}

void LiveMatch::poll() {
    if (session_.step() != Session::Step::Moved) return;
    computerMayFire_ = false;
    changed_(session_.record());
}

void LiveMatch::noteHint(Cell cell) {
    session_.noteHint(cell);
    changed_(session_.record());
}

}  // namespace battleship
