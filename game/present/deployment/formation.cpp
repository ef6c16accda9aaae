#include "game/present/deployment/formation.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "engine/rules/formation.hpp"
#include "engine/rules/placement.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

SharedRules onOpenSea(const Rules& rules) {
    Rules open = rules;
    open.charts = {};
    return std::make_shared<const Rules>(std::move(open));
}

std::string whyRefused(const Rules& rules, Side side, const Fleet& fleet) {
    const Ruling legal = checkFleet(rules, side, fleet);
    return legal ? "" : sentence(describe(legal.error()));
}

}  // namespace

Formation openFormation(const SavedFormation& saved, const FleetFiles& files,
                        const SharedRules& rules, Side side) {
    using Fit = Formation::Fit;
    const auto fleet = files.read(saved.file, *rules, side);
    if (fleet) return {saved.name, saved.file, Fit::Fits, rules, *fleet};

    const Faults& faults = fleet.error();
    if (const auto afloat = files.read(saved.file, *onOpenSea(*rules), side)) {
        return {saved.name, saved.file, Fit::Aground,
                rules,      *afloat,    whyRefused(*rules, side, *afloat),
                faults};
    }
    // Rules with the same ships give the plainer reason, so they are tried first.
    const auto hasSameShips = [&](const SharedRules& other) {
        return other->fleets[side] == rules->fleets[side];
    };
    std::vector<SharedRules> others = files.config.ruleSets;
    std::ranges::stable_partition(others, hasSameShips);
    for (const SharedRules& other : others) {
        const SharedRules open = onOpenSea(*other);
        const auto suited = files.read(saved.file, *open, side);
        if (!suited) continue;
        return {saved.name,
                saved.file,
                Fit::OtherRules,
                open,
                *suited,
                hasSameShips(other)
                    ? whyRefused(*rules, side, *suited)
                    : tr("It fits the ships of {rules}, not these.", trConfig(other->name)),
                faults};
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
