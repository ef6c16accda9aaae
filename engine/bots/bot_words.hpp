#pragma once

// The bot protocol's words for cells, ships and results.

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "engine/rules/allowance.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// In bytes, either way.
inline constexpr std::size_t longestBotLine = 4096;

/// Thrown for a line that cannot be obeyed, with the reason.
struct BadLine : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws a refusal as that.
void insistOn(const Ruling& ruling);

/// A cell that is written `B 7` counts as one word.
std::vector<std::string> wordsIn(const std::string& line);

std::string wordsFor(const Fleet& fleet);

/// What follows `result`.
std::string wordsFor(const Shot& shot);
std::string asOneWord(std::string text);

Cell cellFrom(const std::string& word, Grid grid);
/// From `Cruiser,C5,HR`, where the ship is one of `ships`.
Ship shipFrom(const std::string& word, const std::vector<ShipClass>& ships, Grid grid);
/// Whether it is legal is not asked.
Fleet fleetFrom(std::span<const std::string> words, const Rules& rules, Side side);
/// From the words after `result`.
Shot shotFrom(std::span<const std::string> words, const Observation& seen);

/// From the words after `order`.
Allowance allowanceFrom(std::span<const std::string> words, const Rules& rules, Side side);

/// From the words after `scanned`.
std::pair<WeaponUse, Echo> scanFrom(std::span<const std::string> words, const Rules& rules,
                                    Side side);

}  // namespace battleship
