#include "game/media/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace battleship {
namespace {

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

}  // namespace

Viewport::Viewport(int width, int height)
    : pixels_{toFloat(std::max(width, 1)), toFloat(std::max(height, 1))},
      scale_(std::min(pixels_.x / stage.width, pixels_.y / stage.height)),
      origin_(rounded((pixels_ - stage.size() * scale_) / 2)) {}

Rect Viewport::bounds() const {
    return {-origin_.x / scale_, -origin_.y / scale_, pixels_.x / scale_, pixels_.y / scale_};
}

Vec2 Viewport::centreOfPixel(int x, int y) const {
    return (Vec2{toFloat(x) + 0.5F, toFloat(y) + 0.5F} - origin_) / scale_;
}

Rect Viewport::snapped(const Rect& rect) const {
    const Vec2 from = rounded(rect.topLeft() * scale_) / scale_;
    const Vec2 to = rounded(rect.at(1, 1) * scale_) / scale_;
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

float Viewport::snapped(float thickness) const {
    return std::max(1.0F, std::round(thickness * scale_)) / scale_;
}

}  // namespace battleship
