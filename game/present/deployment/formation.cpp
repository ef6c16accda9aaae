#include "game/present/deployment/formation.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "engine/rules/placement.hpp"
#include "engine/rules/tactic.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

SharedRules onOpenSea(const Rules& rules) {
    Rules open = rules;
    open.charts = {};
    return std::make_shared<const Rules>(std::move(open));
}

/// The rule sets that might make sense of a fleet that these rules refuse, likeliest first.
std::vector<SharedRules> seasToTry(const Config& config, const Rules& rules, Side side) {
    std::vector<SharedRules> seas{onOpenSea(rules)};
    for (const SharedRules& other : config.ruleSets) seas.push_back(onOpenSea(*other));
    std::stable_partition(seas.begin(), seas.end(), [&](const SharedRules& sea) {
        return sea->fleets[side] == rules.fleets[side];
    });
    return seas;
}

}  // namespace

Formation openFormation(const SavedFormation& saved, const FleetFiles& files,
                        const SharedRules& rules, Side side) {
    using Fit = Formation::Fit;
    const auto fleet = files.read(saved.file, *rules, side);
    if (fleet) return {saved.name, saved.file, Fit::Fits, rules, *fleet, tr("Ready to sail.")};

    const Faults& faults = fleet.error();
    for (const SharedRules& sea : seasToTry(files.config, *rules, side)) {
        const auto suited = files.read(saved.file, *sea, side);
        if (!suited) continue;
        Formation misfit{
            .name = saved.name,
            .file = saved.file,
            .fit = Fit::Misfit,
            .rules = sea,
            .fleet = *suited,
            .note = tr("It fits the ships of {rules}, not these.", trConfig(sea->name)),
            .faults = faults};
        const Ruling legal = checkFleet(*rules, side, *suited);
        if (!legal && legal.error().reason != Refusal::Reason::WrongFleet) {
            misfit.note = sentence(describe(legal.error()));
            misfit.trouble = legal.error().cell;
            if (sea->grid == rules->grid) misfit.rules = rules;
        }
        return misfit;
    }
    return {saved.name, saved.file, Fit::Faulty, rules, {}, faultsByLine(faults).front(), faults};
}

std::vector<Formation> builtInFormations(const SharedRules& rules, Side side, Seed seed) {
    // In the order of `Tactic`.
    const std::array<std::pair<std::string, std::string>, allTactics.size()> words{{
        {tr("Picket line"), tr("Along the rim, where few look first.")},
        {tr("Convoy"), tr("Close company, leaving wide seas empty.")},
        {tr("Line abreast"), tr("Side by side, all on one heading.")},
        {tr("Echelon"), tr("Stepped along the diagonal.")},
        {tr("Scattered"), tr("No ship gives another away.")},
    }};
    Random random(seed);
    std::vector<Formation> formations;
    for (const Tactic tactic : allTactics) {
        const auto& [name, note] = words[static_cast<std::size_t>(tactic)];
        formations.push_back({.name = name,
                              .rules = rules,
                              .fleet = fleetDrawnUp(tactic, *rules, side, random),
                              .note = note});
    }
    return formations;
}

std::vector<std::string> faultsByLine(const Faults& faults) {
    std::vector<std::string> lines;
    for (const Fault& fault : faults)
        lines.push_back(fault.line > 0 ? tr("Line {number}: {cause}", fault.line, fault.cause)
                                       : tr(fault.located()));
    return lines;
}

}  // namespace battleship
