#pragma once

#include <string>

#include "engine/campaign/hunt_log.hpp"

namespace battleship {

/// "−3", "Par", "+2".
std::string parDifference(const HuntResult& result);
/// "31 turns, 3 under par", or that it was not finished.
std::string huntResultInWords(const HuntResult& result);
std::string streakInWords(int days);
/// Why a try at that day would be practice. Empty if it would count.
std::string whyPractice(Day day, Day today, const HuntLog& hunts);

/// A few lines to paste anywhere, which give away no cell. A streak under two is left out.
std::string textToShare(Day day, const HuntResult& result, int streak, bool practice);

}  // namespace battleship
