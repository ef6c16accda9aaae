#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "game/media/colour.hpp"

namespace battleship {

/// The game asks only for the first four. The rest stand in where those lack a letter, and the
/// Cyrillic four must keep the same order.
enum class Font {
    Title,
    Text,
    Strong,
    Typed,
    CyrillicTitle,
    CyrillicText,
    CyrillicStrong,
    CyrillicTyped,
    WorldText,
    WorldStrong,
};
/// In the order of `Font`. The build stages their files beside the assets.
inline constexpr std::array fontNames{"title",           "text",           "strong",
                                      "typed",           "cyrillic-title", "cyrillic-text",
                                      "cyrillic-strong", "cyrillic-typed", "world-text",
                                      "world-strong"};

inline bool isAscii(std::u32string_view text) {
    return std::ranges::all_of(text, [](char32_t character) { return character < 0x80; });
}

/// The characters to draw. Not every face has a no-break space.
std::u32string charactersToSet(std::string_view line);
/// The face nearest to the one wanted that has all of these characters.
Font fontThatHas(std::u32string_view text, Font wanted);
/// Faces with small letters are set larger, so that one size reads alike in all of them.
unsigned pixelSizeOf(Font font, float pixels);

/// The text face's own space is so narrow that small words run together.
inline float leastSpace(unsigned pixelSize) {
    return std::round(0.28F * toFloat(pixelSize));
}

enum class Align { Left, Centre, Right };

struct TextStyle {
    Font font = Font::Text;
    float size = 16;
    Colour colour{};
    Align align = Align::Left;
    /// Extra space between letters, as a fraction of the size.
    float tracking = 0;

    constexpr TextStyle in(Colour other) const { return {font, size, other, align, tracking}; }
    constexpr TextStyle sized(float other) const { return {font, other, colour, align, tracking}; }
    constexpr TextStyle aligned(Align other) const { return {font, size, colour, other, tracking}; }
    constexpr TextStyle centred() const { return aligned(Align::Centre); }
};

}  // namespace battleship
