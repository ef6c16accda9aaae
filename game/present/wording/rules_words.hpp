#pragma once

#include <string>
#include <vector>

#include "engine/rules/rules.hpp"

namespace battleship {

/// "Classic rules", or a mission's name.
std::string rulesLabel(const Rules& rules);
/// Its own, a mission's objective, or a custom rule set's options in words.
std::string descriptionOf(const Rules& rules);
/// "Salvos. No touching."
std::string turnRulesOf(const Rules& rules);
/// Its name, and its description if it has one.
std::string summaryOf(const Rules& rules);
/// With their lengths: "Battleship (4), 2× Cruiser (3)".
std::string fleetInWords(const std::vector<ShipClass>& fleet);
/// How the sides take turns, and what else sets these rules apart.
std::string termsOfBattle(const Rules& rules);
/// Every rule that a guest is agreeing to, a line each.
std::vector<std::string> rulesInFull(const Rules& rules);

}  // namespace battleship
