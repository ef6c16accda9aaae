#pragma once

#include "engine/match/referee.hpp"
#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Who is looking at this screen, and so whose fleets it may show and whom it calls "you".
class Viewpoint {
public:
    explicit Viewpoint(const Setup& setup) {
        for (const Side side : bothSides)
            here_[side] = !setup.seats[side].computer && !setup.seats[side].remote;
    }

    /// True if someone at this screen gives that side's orders.
    bool commands(Side side) const { return here_[side]; }
    /// The side of the one person here, unless there are two or none.
    std::optional<Side> ownSide() const {
        if (here_.blue == here_.red) return std::nullopt;
        return here_.blue ? Side::Blue : Side::Red;
    }
    bool isShared() const { return here_.blue && here_.red; }
    bool isSpectator() const { return !here_.blue && !here_.red; }

    /// The first side played here that has yet to deploy.
    std::optional<Side> nextToDeploy(const Referee& referee) const {
        for (const Side side : bothSides) {
            if (commands(side) && !referee.hasDeployed(side)) return side;
        }
        return std::nullopt;
    }

    /// Until the match is over, only a fleet that nobody here is hunting. A hidden one is empty.
    PerSide<Fleet> fleetsOnShow(const Record& record, Phase phase) const {
        PerSide<Fleet> fleets;
        for (const Side side : bothSides) {
            if (phase == Phase::Over || (phase == Phase::Battle && !commands(opponent(side))))
                fleets[side] = record.fleets[side];
        }
        return fleets;
    }

private:
    PerSide<bool> here_{};
};

}  // namespace battleship
