#include "engine/session/setup.hpp"

namespace battleship {

std::string_view modeId(Mode mode) {
    if (mode == Mode::PlayerVsComputer) return "pvc";
    return mode == Mode::PlayerVsPlayer ? "pvp" : "cvc";
}

std::optional<Mode> modeWithId(std::string_view id) {
    for (const Mode mode : allModes) {
        if (modeId(mode) == id) return mode;
    }
    return std::nullopt;
}

std::optional<Side> Setup::challenger() const {
    if (seats.blue.computer.has_value() == seats.red.computer.has_value()) return std::nullopt;
    return seats.blue.computer ? Side::Red : Side::Blue;
}

std::optional<Side> Setup::remoteSide() const {
    if (seats.blue.remote == seats.red.remote) return std::nullopt;
    return seats.blue.remote ? Side::Blue : Side::Red;
}

bool Setup::defeatCounts() const {
    if (hasOutsideBot()) return false;
    return hunt ? !hunt->practice : challenger() && origin == Origin::Skirmish;
}

Seed Setup::fleetSeed(Side side) const {
    const Seed source = seats[side].privateSeed.value_or(seed);
    if (!seats[side].computer) return deriveSeed(source, Stream::Shuffle, static_cast<Seed>(side));
    return deriveSeed(source, side == Side::Blue ? Stream::BlueFleet : Stream::RedFleet);
}

Setup Setup::rematch() const {
    Setup next = *this;
    if (next.hunt) {
        next.hunt->practice = true;
    } else {
        next.seed = deriveSeed(seed, Stream::Rematch);
    }
    return next;
}

PerSide<SeatSetup> seatsFor(Mode mode, const PerSide<Level>& levels) {
    PerSide<SeatSetup> seats;
    if (mode == Mode::ComputerVsComputer) seats.blue.computer = levels.blue;
    if (mode != Mode::PlayerVsPlayer) seats.red.computer = levels.red;
    return seats;
}

}  // namespace battleship
