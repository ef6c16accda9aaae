#include "game/media/pixels.hpp"

#include <algorithm>
#include <array>

namespace battleship {

void Pixels::premultiply() {
    for (std::size_t pixel = 0; pixel < rgba.size(); pixel += 4) {
        for (std::size_t part = pixel; part < pixel + 3; ++part)
            rgba[part] = static_cast<std::uint8_t>((rgba[part] * rgba[pixel + 3] + 127) / 255);
    }
}

Pixels Pixels::halved() const {
    Pixels half{std::max<std::size_t>(1, width / 2), std::max<std::size_t>(1, height / 2), {}};
    half.rgba.reserve(4 * half.width * half.height);
    const auto addMeanOf = [&](std::size_t left, std::size_t right, std::size_t top,
                               std::size_t bottom) {
        std::array<unsigned, 4> sums{};
        for (std::size_t y = top; y < bottom; ++y) {
            for (std::size_t part = 4 * left; part < 4 * right; ++part)
                sums[part % 4] += rgba[4 * width * y + part];
        }
        const auto count = static_cast<unsigned>((right - left) * (bottom - top));
        for (const unsigned sum : sums)
            half.rgba.push_back(static_cast<std::uint8_t>((sum + count / 2) / count));
    };
    for (std::size_t y = 0; y < half.height; ++y) {
        for (std::size_t x = 0; x < half.width; ++x)
            addMeanOf(x * width / half.width, (x + 1) * width / half.width,
                      y * height / half.height, (y + 1) * height / half.height);
    }
    return half;
}

}  // namespace battleship
