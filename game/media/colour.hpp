#pragma once

#include <cstdint>

#include "game/media/geometry.hpp"

namespace battleship {

/// Each part runs from 0 to 1.
struct Colour {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    static constexpr Colour hex(std::uint32_t rgb) {
        return {toFloat(rgb >> 16) / 255, toFloat((rgb >> 8) & 0xFF) / 255,
                toFloat(rgb & 0xFF) / 255};
    }

    constexpr Colour operator*(Colour light) const {
        return {red * light.red, green * light.green, blue * light.blue, alpha * light.alpha};
    }
    constexpr Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
    constexpr Colour dimmed(float light) const {
        return {red * light, green * light, blue * light, alpha};
    }
};

constexpr Colour mix(Colour from, Colour to, float amount) {
    return {mix(from.red, to.red, amount), mix(from.green, to.green, amount),
            mix(from.blue, to.blue, amount), mix(from.alpha, to.alpha, amount)};
}

}  // namespace battleship
