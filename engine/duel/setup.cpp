#include "engine/duel/setup.hpp"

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

Mode Setup::mode() const {
    if (seats.blue.isPerson() != seats.red.isPerson()) return Mode::PlayerVsComputer;
    return seats.blue.isPerson() ? Mode::PlayerVsPlayer : Mode::ComputerVsComputer;
}

Setup Setup::rematch() const {
    return {.rules = rules,
            .seats = seats,
            .seed = deriveSeed(seed, Stream::Rematch),
            .seedChosen = seedChosen};
}

PerSide<Seat> seatsFor(Mode mode, const PerSide<Level>& levels) {
    PerSide<Seat> seats;
    if (mode == Mode::ComputerVsComputer) seats.blue.computer = levels.blue;
    if (mode != Mode::PlayerVsPlayer) seats.red.computer = levels.red;
    return seats;
}

}  // namespace battleship
