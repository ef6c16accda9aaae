#pragma once

#include <optional>
#include <span>

#include "engine/match/ocean.hpp"
#include "engine/match/turn_report.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/result.hpp"

namespace battleship {

enum class Phase { Deployment, Battle, Over };

/// The referee, and the only holder of both fleets. A command either succeeds whole, or is refused
/// and changes nothing.
class Match {
public:
    Match(const SharedRules& rules, Side firstToFire);

    [[nodiscard]] std::optional<Refusal> deploy(Side side, Fleet fleet);
    /// Takes exactly `shotsDue()` cells.
    Result<TurnReport, Refusal> fire(Side side, std::span<const Cell> cells);
    [[nodiscard]] std::optional<Refusal> surrender(Side side);

    const Rules& rules() const { return seen_.blue.rules(); }
    Phase phase() const;
    /// The side that must deploy or fire now.
    Side turn() const;
    int shotsDue() const;
    std::optional<Side> winner() const { return winner_; }

    const Observation& seenBy(Side side) const { return seen_[side]; }
    /// A deployed side's ships, for its own eyes until the match is over.
    const Fleet& fleetOf(Side side) const { return oceans_[side].value().fleet(); }

    bool operator==(const Match&) const = default;

private:
    std::optional<Refusal> checkTurn(Side side, Phase needed) const;

    PerSide<std::optional<Ocean>> oceans_;
    PerSide<Observation> seen_;
    Side shooter_;
    std::optional<Side> winner_;
};

}  // namespace battleship
