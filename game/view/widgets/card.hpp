#pragma once

#include <functional>
#include <string>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// One choice among several, with a line that says what it means.
class Card final : public Widget {
public:
    struct Face {
        std::string title;
        std::string description;
        Colour accent;
        /// Draws a small picture in the strip above the title.
        std::function<void(Canvas&, const Rect&, Colour)> illustrate;
    };

    Card(const Rect& area, Face face, Condition isChosen, std::function<void()> choose);

    void draw(Canvas& canvas) const override;
    void activate() override { choose_(); }
    void update(float seconds) override { chosen_.follow(isChosen_(), seconds); }

private:
    Face face_;
    Condition isChosen_;
    std::function<void()> choose_;
    Fade chosen_;
};

}  // namespace battleship
