#pragma once

#include <functional>
#include <string_view>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// An icon printed on paper, which can be pressed.
class InkButton final : public Widget {
public:
    InkButton(const Rect& area, std::string_view icon, std::function<void()> action);

    void draw(Canvas& canvas) const override;
    void activate() override { action_(); }

private:
    std::string_view icon_;
    std::function<void()> action_;
};

}  // namespace battleship
