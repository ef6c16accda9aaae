#pragma once

#include <string>
#include <string_view>

#include "engine/duel/record.hpp"
#include "engine/duel/setup.hpp"
#include "engine/rules/refusal.hpp"
#include "engine/rules/shot.hpp"

namespace battleship {

inline constexpr std::string_view storyFirstLine =
    "The Imperial Red Fleet is raiding the Pacific shipping lanes.";
inline constexpr std::string_view storySecondLine =
    "You command the Pacific Blue Fleet. Find the raiders and sink them.";

std::string_view modeName(Mode mode);
/// Who commands a side: "You", "Player 2", "Captain".
std::string commanderName(const Setup& setup, Side side);
/// "You vs Captain".
std::string pairingOf(const Setup& setup);
/// "Victory", "Player 2 wins", "Red wins".
std::string verdictOn(const Setup& setup, Side winner);
bool seedCostsRank(const Setup& setup);
/// Why the match can earn no rank, as in "A hint was used". Empty if it can, or none is at stake.
std::string aidNote(const Record& record);
/// The same to end a phrase with: ", with a hint".
std::string aidSuffix(const Record& record);
/// "Miss", "Hit", "Cruiser sunk".
std::string outcomeName(const Shot& shot);
/// The same for one shot. For a salvo, "Cruiser sunk; hit at B2" or "5 misses".
std::string turnOutcome(const std::vector<Shot>& shots, Notation notation);
/// "1 ship", "3 ships".
std::string counted(int count, std::string_view noun);
/// "1st", "12th".
std::string ordinal(int number);
std::string speedName(float speed);

/// The clause with a capital letter and a full stop.
std::string sentence(std::string_view clause);
/// Its name, and its description if it has one.
std::string summaryOf(const Rules& rules);

}  // namespace battleship
