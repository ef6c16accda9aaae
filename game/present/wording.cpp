#include "game/present/wording.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/io/stored/settings.hpp"
#include "engine/io/text.hpp"

namespace battleship {

std::string_view modeName(Mode mode) {
    if (mode == Mode::PlayerVsComputer) return "Player vs computer";
    return mode == Mode::PlayerVsPlayer ? "Two players" : "Computer vs computer";
}

std::string commanderName(const Setup& setup, Side side) {
    if (const auto& level = setup.seats[side].computer) return level->name;
    if (setup.mode() == Mode::PlayerVsComputer) return "You";
    return side == Side::Blue ? "Player 1" : "Player 2";
}

std::string pairingOf(const Setup& setup) {
    return fmt::format("{} vs {}", commanderName(setup, Side::Blue),
                       commanderName(setup, Side::Red));
}

std::string verdictOn(const Setup& setup, Side winner) {
    if (setup.mode() == Mode::PlayerVsComputer)
        return setup.seats[winner].isPerson() ? "Victory" : "Defeat";
    return setup.mode() == Mode::PlayerVsPlayer ? commanderName(setup, winner) + " wins"
                                                : fmt::format("{} wins", colourName(winner));
}

bool seedCostsRank(const Setup& setup) {
    return setup.seedChosen && setup.mode() == Mode::PlayerVsComputer;
}

std::string aidNote(const Record& record) {
    if (record.hinted) return "A hint was used";
    return seedCostsRank(record.setup) ? "The seed was chosen" : "";
}

std::string aidSuffix(const Record& record) {
    if (record.hinted) return ", with a hint";
    return seedCostsRank(record.setup) ? ", chosen seed" : "";
}

std::string outcomeName(const Shot& shot) {
    if (shot.sunk) return shot.sunk->name + " sunk";
    return shot.struck() ? "Hit" : "Miss";
}

std::string turnOutcome(const std::vector<Shot>& shots, Notation notation) {
    if (shots.size() == 1) return outcomeName(shots.front());
    std::string sinkings;
    std::string hits;
    for (const Shot& shot : shots) {
        if (shot.sunk) sinkings += outcomeName(shot) + "; ";
        if (shot.struck()) hits += (hits.empty() ? "" : ", ") + cellName(shot.cell, notation);
    }
    if (hits.empty()) return fmt::format("{} misses", shots.size());
    return fmt::format("{}{} at {}", sinkings, sinkings.empty() ? "Hit" : "hit", hits);
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool takesTh = number % 10 > 3 || number / 10 % 10 == 1;
    return fmt::format("{}{}", number, endings[takesTh ? 0 : number % 10]);
}

std::string speedName(float speed) {
    return speed >= instantSpeed ? "Instant" : fmt::format("{:g}×", speed);
}

std::string sentence(std::string_view clause) {
    return capitalised(clause) + '.';
}

std::string summaryOf(const Rules& rules) {
    return rules.description.empty() ? rules.name : rules.name + ": " + rules.description;
}

}  // namespace battleship
