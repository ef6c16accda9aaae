#pragma once

#include <functional>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A sheet of paper that opens something when it is picked up.
class IndexCard final : public Widget {
public:
    /// Fills the sheet.
    using Print = std::function<void(Canvas&, const Rect&)>;

    IndexCard(const Rect& area, Print print, std::function<void()> action);

    void draw(Canvas& canvas) const override;
    void activate() override { action_(); }
    Sound sound() const override { return Sound::Paper; }

private:
    Print print_;
    std::function<void()> action_;
};

}  // namespace battleship
