#pragma once

#include <functional>
#include <utility>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// `area` is twice as wide as it is high.
void drawShoulderBoard(Canvas& canvas, const Rect& area, int rank, Colour tint = {});

/// The player's rank, which opens the service record.
class RankPlate final : public Widget {
public:
    RankPlate(const Rect& area, int rank, std::function<void()> open)
        : Widget(area), rank_(rank), open_(std::move(open)) {}

    void draw(Canvas& canvas) const override;
    void activate() override { open_(); }

private:
    int rank_;
    std::function<void()> open_;
};

}  // namespace battleship
