#pragma once

#include <string>
#include <vector>

#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/tournament/tournament.hpp"

namespace battleship {

/// What was last chosen for a tournament.
struct TournamentChoices {
    int size = 8;
    int bestOf = 1;
    /// The ids of levels, the first ticked first.
    std::vector<std::string> ticked{};

    /// The most recently ticked, as many as there is room for.
    std::vector<std::string> invited() const;
    void toggle(const std::string& id);
    TournamentPlan plan(const Config& config, const Settings& settings) const;
};

}  // namespace battleship
