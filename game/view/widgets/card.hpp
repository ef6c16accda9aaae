#pragma once

#include <functional>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// One choice among several, as a sheet of paper. The chosen one is lifted into the light.
class Card final : public Widget {
public:
    struct Face {
        Colour stock;
        /// Fills the sheet. The last argument runs from 0 to 1 as the card is chosen.
        std::function<void(Canvas&, const Rect&, float)> print;
    };

    Card(const Rect& area, Face face, Condition isChosen, std::function<void()> choose);

    void draw(Canvas& canvas) const override;
    void activate() override { choose_(); }
    Sound sound() const override { return Sound::Paper; }
    void update(float seconds) override { chosen_.follow(isChosen_(), seconds); }

private:
    Face face_;
    Condition isChosen_;
    std::function<void()> choose_;
    Fade chosen_;
};

}  // namespace battleship
