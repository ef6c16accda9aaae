#include "game/present/logbook.hpp"

#include <utility>

#include "engine/io/habits_file.hpp"

namespace battleship {
namespace {

/// The side of a computer that studies the person it is playing, if there is one.
std::optional<Side> studentIn(const Setup& setup) {
    for (const Side side : bothSides) {
        const auto& computer = setup.seats[side].computer;
        if (computer && learns(*computer) && setup.seats[opponent(side)].isPerson()) return side;
    }
    return std::nullopt;
}

}  // namespace

Logbook::Logbook(Folders folders, Warn warn)
    : folders_(std::move(folders)), warn_(std::move(warn)) {}

Duel Logbook::begin(Setup setup) {
    if (const auto student = studentIn(setup)) setup.seats[*student].habits = habits();
    return Duel(std::move(setup));
}

void Logbook::keep(const Duel& duel) {
    const auto student = studentIn(duel.setup());
    if (!student || duel.phase() != Phase::Over) return;
    Habits learned = habits();
    learned.remember(duel.encounterWith(opponent(*student)).value());
    report(saveHabits(folders_, learned));
}

Habits Logbook::habits() {
    const Stored<Habits> stored = loadHabits(folders_);
    report(stored.warning);
    return stored.value;
}

void Logbook::forgetHabits() {
    report(saveHabits(folders_, {}));
}

void Logbook::report(const std::optional<std::string>& problem) {
    if (problem) warn_(*problem);
}

}  // namespace battleship
