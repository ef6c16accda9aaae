#pragma once

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// An officer's shoulder board, with a stripe for each step of `rank`.
void drawInsignia(Canvas& canvas, const Rect& area, int rank, Colour colour);

/// A little chart with a fleet that obeys the rule set, and its main facts beside it.
class RulesPicture {
public:
    explicit RulesPicture(const SharedRules& rules);
    void operator()(Canvas& canvas, const Rect& area, Colour colour) const;

private:
    SharedRules rules_;
    Fleet sample_;
};

}  // namespace battleship
