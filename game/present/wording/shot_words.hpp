#pragma once

#include <string>

#include "engine/match/order.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

/// "30 shots, 9 hits".
std::string shotsAndHits(int shots, int hits);

/// "battleship", as it stands in a sentence.
Phrase shipInSentence(const std::string& name);
/// "Miss", "Hit", "Cruiser sunk".
std::string outcomeName(const Shot& shot);
/// "Contact", "Cruiser sunk; hit at B2", "9 misses".
std::string outcomeOf(const Answer& answer, Notation notation);

}  // namespace battleship
