#pragma once

#include <string>
#include <vector>

#include "engine/session/record.hpp"

namespace battleship {

/// How the player has fared against the computer.
struct ServiceRecord {
    static constexpr int mostRecent = 30;
    static constexpr int topRank = 9;

    /// A level or a rule set. Its name is for show, and outlives its place in the config.
    struct Entry {
        /// Empty if it was stored only by a name that nothing in the config has.
        std::string id;
        std::string name;

        bool operator==(const Entry&) const = default;
    };

    /// The games against one level under one rule set.
    struct OpponentStats {
        Entry level;
        Entry rules;
        int wins = 0;
        int losses = 0;
        int shots = 0;
        int hits = 0;
        /// The fewest shots in a win that could earn a rank, or 0.
        int bestGame = 0;

        bool operator==(const OpponentStats&) const = default;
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

    /// From 0 to `topRank`.
    int rank = 0;
    std::vector<OpponentStats> opponents;
    /// The oldest first.
    std::vector<Game> recent;

    bool operator==(const ServiceRecord&) const = default;
};

}  // namespace battleship
