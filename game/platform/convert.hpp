#pragma once

#include <algorithm>
#include <cstdint>

#include <SFML/Graphics.hpp>

#include "game/media/colour.hpp"
#include "game/media/viewport.hpp"

namespace battleship {

inline sf::Vector2f toSfml(Vec2 point) {
    return {point.x, point.y};
}

inline sf::Color toSfml(Colour colour) {
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(std::clamp(part, 0.0F, 1.0F) * 255.99F);
    };
    return {byte(colour.red), byte(colour.green), byte(colour.blue), byte(colour.alpha)};
}

inline sf::View viewOfSize(Vec2 size) {
    return {toSfml(size / 2), toSfml(size)};
}

inline Viewport viewportOfSize(sf::Vector2u pixels) {
    return {static_cast<int>(pixels.x), static_cast<int>(pixels.y)};
}

/// For colours that have been multiplied by their alpha.
inline sf::BlendMode premultipliedBlend() {
    return {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
}

}  // namespace battleship
