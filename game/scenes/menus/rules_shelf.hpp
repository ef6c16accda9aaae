#pragma once

#include "game/scenes/screens.hpp"
#include "game/view/widgets/card_shelf.hpp"

namespace battleship {

/// A heading, and under it the rule sets as cards, with the way to make and change custom ones.
class RulesShelf {
public:
    static constexpr float headingHeight = 28;
    static constexpr float pagerWidth = 170;

    explicit RulesShelf(Context& context) : context_(context) {}

    void addTo(Controls& controls, Rect area, const RulesChoice& choice);
    void drawHeading(Canvas& canvas) const;

private:
    Context& context_;
    CardShelf cards_;
    Rect heading_;
};

}  // namespace battleship
