#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/random.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/present/storage/formation_store.hpp"

namespace battleship {

/// A named fleet, as it stands to the match that is being deployed for.
struct Formation {
    enum class Fit { Fits, Misfit, Faulty };

    std::string name;
    /// Empty for one that is built in.
    std::filesystem::path file{};
    Fit fit = Fit::Fits;
    /// The rules to picture it under: the match's own, unless only others can make sense of it.
    SharedRules rules{};
    /// Empty if the file is faulty.
    Fleet fleet{};
    /// What it is, or why it cannot be used.
    std::string note{};
    /// All that stands in its way under the match's rules.
    Faults faults{};
    /// Where it runs aground or breaks a rule, if one cell is to blame.
    std::optional<Cell> trouble{};
};

Formation openFormation(const SavedFormation& saved, const FleetFiles& files,
                        const SharedRules& rules, Side side);

/// One for each tactic, drawn up afresh from the seed, so that no opponent can learn them.
std::vector<Formation> builtInFormations(const SharedRules& rules, Side side, Seed seed);

/// For a dialog that names the file once.
std::vector<std::string> faultsByLine(const Faults& faults);

}  // namespace battleship
