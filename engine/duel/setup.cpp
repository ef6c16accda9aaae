#include "engine/duel/setup.hpp"

namespace battleship {

Mode Setup::mode() const {
    if (seats.blue.isPerson() != seats.red.isPerson()) return Mode::PlayerVsComputer;
    return seats.blue.isPerson() ? Mode::PlayerVsPlayer : Mode::ComputerVsComputer;
}

Setup Setup::rematch() const {
    return {rules, seats, deriveSeed(seed, Stream::Rematch)};
}

PerSide<Seat> seatsFor(Mode mode, const PerSide<Level>& levels) {
    PerSide<Seat> seats;
    if (mode == Mode::ComputerVsComputer) seats.blue.computer = levels.blue;
    if (mode != Mode::PlayerVsPlayer) seats.red.computer = levels.red;
    return seats;
}

}  // namespace battleship
