#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace battleship {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float fullTurn = 2 * pi;

constexpr float toFloat(auto number) {
    return static_cast<float>(number);
}

struct Vec2 {
    float x = 0;
    float y = 0;

    /// The unit vector at `angle` radians clockwise from the right.
    static Vec2 towards(float angle) { return {std::cos(angle), std::sin(angle)}; }

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }

    constexpr float dot(Vec2 other) const { return x * other.x + y * other.y; }
    /// Turned a quarter clockwise.
    constexpr Vec2 perpendicular() const { return {-y, x}; }
    float length() const { return std::sqrt(dot(*this)); }
    float angle() const { return std::atan2(y, x); }
    Vec2 normalised() const { return length() > 0 ? *this / length() : Vec2{}; }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    bool operator==(const Rect&) const = default;
    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 topLeft() const { return {x, y}; }
    constexpr Vec2 size() const { return {width, height}; }
    /// The point at these fractions of the width and the height.
    constexpr Vec2 at(float across, float down) const {
        return {x + width * across, y + height * down};
    }
    constexpr Vec2 centre() const { return at(0.5F, 0.5F); }
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    constexpr Rect inset(float all) const { return inset(all, all); }
    constexpr Rect topPart(float size) const { return {x, y, width, size}; }
    constexpr Rect bottomPart(float size) const { return {x, bottom() - size, width, size}; }
    constexpr Rect leftPart(float size) const { return {x, y, size, height}; }
    constexpr Rect rightPart(float size) const { return {right() - size, y, size, height}; }

    /// Each takes a row or a column off this rectangle, and a gap after it.
    constexpr Rect cutTop(float size, float gap = 0) {
        return keep(bottomPart(height - size - gap)).topPart(size);
    }
    constexpr Rect cutBottom(float size, float gap = 0) {
        return keep(topPart(height - size - gap)).bottomPart(size);
    }
    constexpr Rect cutLeft(float size, float gap = 0) {
        return keep(rightPart(width - size - gap)).leftPart(size);
    }
    constexpr Rect cutRight(float size, float gap = 0) {
        return keep(leftPart(width - size - gap)).rightPart(size);
    }

    /// One of `count` equal parts, `gap` apart.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float each = (width - gap * toFloat(count - 1)) / toFloat(count);
        return {x + (each + gap) * toFloat(index), y, each, height};
    }
    constexpr Rect row(int index, int count, float gap = 0) const {
        const float each = (height - gap * toFloat(count - 1)) / toFloat(count);
        return {x, y + (each + gap) * toFloat(index), width, each};
    }

private:
    /// Shrinks to `part`, and returns the rectangle as it was.
    constexpr Rect keep(const Rect& part) { return std::exchange(*this, part); }
};

constexpr float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float amount) {
    return from + (to - from) * amount;
}

constexpr Rect mix(const Rect& from, const Rect& to, float amount) {
    return {mix(from.x, to.x, amount), mix(from.y, to.y, amount), mix(from.width, to.width, amount),
            mix(from.height, to.height, amount)};
}

/// How far `value` has come from `from` to `to`, held within 0 and 1.
constexpr float progress(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

}  // namespace battleship
