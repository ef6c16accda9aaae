#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/present/playback/shown_battle.hpp"

namespace battleship {

/// What a card says and shows of a stored match. It holds nothing that a player of an unfinished
/// one may not see.
struct MatchSummary {
    MatchSummary(const Record& record, std::span<const Level> levels,
                 std::chrono::year_month_day today);

    /// The opponent, or both sides where there is no one opponent.
    std::string title;
    /// The sprite of each commander that the title names, or the crests of two people.
    std::vector<std::string> emblems;
    std::string rules;
    /// "Victory", "Red wins", "Under way".
    std::string standing;
    /// Whose colour that is in: the winner's, or for one player Blue's if they won and Red's if
    /// not.
    std::optional<Side> ink;
    /// "12 turns, with a hint".
    std::string length;
    std::string date;
    PerSide<ShownOcean> oceans;
    /// "You: 2 afloat".
    PerSide<std::string> afloat;
};

}  // namespace battleship
