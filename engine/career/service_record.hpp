#pragma once

#include <bitset>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/campaign/hunt_log.hpp"
#include "engine/campaign/progress.hpp"
#include "engine/career/medals.hpp"
#include "engine/career/merit.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// What one match added to the service record.
struct Earnings {
    int meritBefore = 0;
    int merit = 0;
    std::vector<Medal> medals{};
    /// The best game that this one has bettered, in shots. 0 if it has not.
    int formerBest = 0;
    Stars newStars{};
    /// Its opponent had never been beaten before.
    bool firstConquest = false;
};

/// How the player has fared against the computer.
struct ServiceRecord {
    static constexpr int mostRecent = 30;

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

    /// Takes a finished match between a person and the computer. One that it has had adds nothing.
    Earnings add(const Record& record, const Campaign& missions);
    void noteGradeBeaten(const Level& level);
    int rank() const { return rankFor(merit); }

    int merit = 0;
    /// These two hold plain matches only.
    std::vector<OpponentStats> opponents;
    /// The oldest first.
    std::vector<Game> recent;
    /// By id, with the date of the match that won each. Those of other releases are kept too.
    std::map<std::string, std::string> medals;
    /// The ids of the levels that have been beaten, in any way.
    std::set<std::string> beaten;
    /// By unaided wins in plain matches: the whole strengths from 1 to 5, and how many in a row.
    std::bitset<5> gradesBeaten;
    int worthyWinsInARow = 0;
    CampaignProgress campaign;
    HuntLog hunts;

    bool operator==(const ServiceRecord&) const = default;
};

}  // namespace battleship
