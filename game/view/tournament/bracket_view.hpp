#pragma once

#include <cstddef>
#include <optional>

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"
#include "game/media/speaker.hpp"
#include "game/present/layout/tournament_layout.hpp"

namespace battleship {

/// All of the bracket but its cards, and the moving up of a winner.
class BracketView {
public:
    /// The winner of `justDecided` is seen to move up.
    BracketView(const Tournament& tournament, std::optional<std::size_t> justDecided)
        : tournament_(tournament), justDecided_(justDecided) {}

    void moveUpWinnerOf(std::size_t tie) {
        justDecided_ = tie;
        age_ = 0;
    }
    bool isMovingUp() const;
    void update(float seconds, bool reducedMotion, Speaker& speaker);
    /// How far the entrants of a tie have appeared on its card.
    PerSide<float> arrivalIn(std::size_t tie) const;

    void drawUnderCards(Canvas& canvas, const layout::Bracket& layout) const;
    void drawOverCards(Canvas& canvas, const layout::Bracket& layout) const;

private:
    /// From 0 to 1, on the way to the next tie.
    float travelled() const;

    const Tournament& tournament_;
    std::optional<std::size_t> justDecided_;
    float age_ = 0;
    bool isStill_ = false;
};

}  // namespace battleship
