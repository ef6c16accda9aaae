#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "game/terminal/text_game.hpp"

namespace battleship {

using FirstMatch = std::variant<Record, std::unique_ptr<NetworkMatch>>;

/// Tells the story and asks what to play, and then for each id that `choices` leaves empty.
FirstMatch askForFirstMatch(const TextGame& game, Settings choices, StartingSeed seed);

/// The saved matches, numbered as --resume takes them.
void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves);
void announceResuming(Console& console, const Record& record);

}  // namespace battleship
