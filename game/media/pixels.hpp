#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace battleship {

/// A picture on its way to becoming a texture.
struct Pixels {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<std::uint8_t> rgba;

    /// Multiplies each colour by its alpha.
    void premultiply();
    /// The next mipmap. Each side is rounded down, but not to nothing, and no row or column is
    /// lost.
    Pixels halved() const;
};

}  // namespace battleship
