#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules/cell_set.hpp"
#include "engine/rules/shot.hpp"

namespace battleship {

/// What Blue is to do. Every clause that is set must hold. Turns are Blue's own, each with Red's
/// reply, and a ship's id stands for every ship of that class.
struct Objective {
    /// The id of the Red ship to sink.
    std::string sink{};
    /// Holding out for this many turns takes the place of sinking everything.
    int last = 0;
    /// The id of the Blue ship to keep afloat.
    std::string protect{};
    int within = 0;
    std::optional<int> loseAtMost{};
    bool noWeapon = false;
    bool sinkAll = false;

    /// As the objective that decides a match.
    bool takesWholeFleet() const { return sinkAll || (sink.empty() && last == 0); }

    bool operator==(const Objective&) const = default;
};

/// What scouts will have found in Red's ocean before the first shot.
struct Scouting {
    /// The ids of ships. A class may be named once for each ship of it.
    std::vector<std::string> hits{};
    std::vector<std::string> contacts{};
    int misses = 0;

    bool operator==(const Scouting&) const = default;
};

/// What they did find. None of its shots sinks a ship.
struct ScoutReport {
    std::vector<Shot> shots{};
    std::vector<CellSet> contacts{};

    bool operator==(const ScoutReport&) const = default;
};

/// All that makes a mission or a hunt differ from a plain match.
struct Scenario {
    /// It decides the match. With no clause set, that goes on until a fleet is sunk.
    Objective objective{};
    /// Each is worth a star in a match that is won.
    std::vector<Objective> extras{};
    Scouting scouting{};
    /// This match's, drawn with Red's fleet.
    ScoutReport report{};
    /// Red never fires.
    bool unopposed = false;

    bool operator==(const Scenario&) const = default;
};

}  // namespace battleship
