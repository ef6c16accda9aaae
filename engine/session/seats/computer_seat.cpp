#include "engine/session/seats/computer_seat.hpp"

namespace battleship {

Order orderFrom(const Shooter& shooter, const Observation& seen, const Allowance& allowance,
                Seed seed) {
    if (auto use = shooter.chooseWeapon(seen, allowance, deriveSeed(seed, Stream::Weapons)))
        return *use;
    return Fire{shooter.choose(seen, allowance.shots, seed)};
}

Thinker thinkerFor(const Setup& setup, Side side, std::optional<OpponentKind> expects) {
    const SeatSetup& seat = setup.seats[side];
    const Shooter shooter(seat.computer.value(), setup.rules, opponent(side),
                          expects.value_or(setup.opponentKind()), seat.habits);
    const Stream stream = side == Side::Blue ? Stream::BlueShots : Stream::RedShots;
    // Seeding by shot number leaves the computer with no state of its own to carry or restore.
    return [shooter, stream, seed = setup.seed](const Observation& seen,
                                                const Allowance& allowance) {
        return orderFrom(shooter, seen, allowance, deriveSeed(seed, stream, seen.shots().size()));
    };
}

ComputerSeat::ComputerSeat(const Record& record, Side side, Thinker thinker)
    : LocalSeat(side, record.fleets[side]), thinker_(std::move(thinker)) {
    if (!record.fleets[side].empty()) return;
    const SeatSetup& seat = record.setup.seats[side];
    deploy(placeFleet(*seat.computer, *record.setup.rules, side, seat.habits,
                      record.setup.fleetSeed(side)));
}

std::optional<Order> ComputerSeat::order(const Referee& referee) {
    if (referee.turn() != side_) return std::nullopt;
    return thinker_(referee.seenBy(side_), referee.allowance());
}

}  // namespace battleship
