#pragma once

#include "game/media/geometry.hpp"

namespace battleship {

/// Every scene is laid out on this stage, in units. It is scaled to fit the window and centred
/// there, and the sea fills whatever is left around it.
inline constexpr Rect stage{0, 0, 1152, 720};

/// Maps between the stage's units and the window's pixels.
class Viewport {
public:
    Viewport(int width, int height);

    Vec2 pixels() const { return pixels_; }
    float pixelsPerUnit() const { return scale_; }
    /// The whole window, in units.
    Rect bounds() const;

    Vec2 toPixels(Vec2 point) const { return origin_ + point * scale_; }
    Vec2 centreOfPixel(int x, int y) const;

    /// Moved to the nearest pixel edges, where lines and borders are crisp.
    Rect snapped(const Rect& rect) const;
    /// A thickness of whole pixels, and one at least.
    float snapped(float thickness) const;

private:
    Vec2 pixels_;
    float scale_;
    Vec2 origin_;
};

}  // namespace battleship
