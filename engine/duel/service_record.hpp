#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/duel/record.hpp"

namespace battleship {

inline constexpr std::array<std::string_view, 10> rankNames{
    "Cadet",   "Ensign",    "Lieutenant",   "Lieutenant Commander", "Commander",
    "Captain", "Commodore", "Rear Admiral", "Vice Admiral",         "Fleet Admiral"};

/// How the player has fared against the computer.
struct ServiceRecord {
    static constexpr int mostRecent = 30;
    static constexpr int topRank = rankNames.size() - 1;

    /// The games against one level under one rule set, by their names.
    struct Posting {
        std::string level;
        std::string rules;
        int wins = 0;
        int losses = 0;
        int shots = 0;
        int hits = 0;
        /// The fewest shots in a win that could earn a rank, or 0.
        int bestGame = 0;

        bool operator==(const Posting&) const = default;
    };
    struct Game {
        std::string id;
        bool won = false;
        bool hinted = false;
        int accuracy = 0;
        bool seedChosen = false;

        bool operator==(const Game&) const = default;
    };

    /// Takes a finished match between a person and the computer, and ignores one that it has had.
    /// A defeat costs a rank. An unaided win earns one, or the top rank against a level that
    /// learns, which is the only way there.
    void add(const Record& record);

    /// A place in `rankNames`.
    int rank = 0;
    std::vector<Posting> postings;
    /// The oldest first.
    std::vector<Game> recent;

    bool operator==(const ServiceRecord&) const = default;
};

}  // namespace battleship
