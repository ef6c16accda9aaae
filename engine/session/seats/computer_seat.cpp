#include "engine/session/seats/computer_seat.hpp"

namespace battleship {
namespace {

OpponentKind kindIn(const SeatSetup& seat) {
    return seat.computer ? OpponentKind::Computer : OpponentKind::Person;
}

}  // namespace

Tactician::Tactician(const Setup& setup, Side side, std::optional<OpponentKind> expects)
    : shooter_(setup.seats[side].computer.value(), setup.rules, opponent(side),
               expects.value_or(kindIn(setup.seats[opponent(side)])), setup.seats[side].habits),
      seed_(setup.seed) {}

Fire Tactician::choose(const Observation& seen, int shots) const {
    const Stream stream = seen.target() == Side::Red ? Stream::BlueShots : Stream::RedShots;
    // Seeding by shot number leaves the computer with no state of its own to carry or restore.
    return {shooter_.choose(seen, shots, deriveSeed(seed_, stream, seen.shots().size()))};
}

ComputerSeat::ComputerSeat(const Record& record, Side side, std::optional<OpponentKind> expects)
    : LocalSeat(side, record.fleets[side]), tactician_(record.setup, side, expects) {
    const Setup& setup = record.setup;
    if (!record.fleets[side].empty()) return;
    deploy(placeFleet(*setup.seats[side].computer, *setup.rules, side, setup.seats[side].habits,
                      setup.fleetSeed(side)));
}

std::optional<Order> ComputerSeat::order(const Referee& referee) {
    if (referee.turn() != side_) return std::nullopt;
    return tactician_.choose(referee.seenBy(side_), referee.shotsDue());
}

}  // namespace battleship
