#pragma once

#include "game/present/wording/match_summary.hpp"
#include "game/view/ocean/small_chart.hpp"

namespace battleship {

/// What is printed on a stored match's card: who and when, both oceans, and how it stands.
class MatchCard {
public:
    static constexpr Vec2 size{396, 272};

    explicit MatchCard(MatchSummary match);

    /// The top right corner is left clear.
    void print(Canvas& canvas, const Rect& sheet) const;

private:
    MatchSummary match_;
    PerSide<SmallChart> charts_;
};

}  // namespace battleship
