#pragma once

#include "game/present/deployment/formation.hpp"
#include "game/view/ocean/small_chart.hpp"

namespace battleship {

/// What is printed on a formation's card: its name, its picture, and any reason not to use it.
class FormationCard {
public:
    static constexpr Vec2 size{232, 272};

    FormationCard(Formation formation, Side side);

    /// The top right corner is left clear.
    void print(Canvas& canvas, const Rect& sheet) const;

private:
    Formation formation_;
    SmallChart chart_;
};

}  // namespace battleship
