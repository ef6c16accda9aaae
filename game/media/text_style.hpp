#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "game/media/colour.hpp"

namespace battleship {

/// The last two have the letters of many alphabets, and stand in for the others.
enum class Font { Title, Text, Strong, Typed, WorldText, WorldStrong };
/// In the order of `Font`. The build stages their files beside the assets.
inline constexpr std::array fontNames{"title", "text",       "strong",
                                      "typed", "world-text", "world-strong"};

inline bool isAscii(std::u32string_view text) {
    return std::ranges::all_of(text, [](char32_t character) { return character < 0x80; });
}

/// The period faces have only western European letters, and the stencil has fewer still.
inline Font fontThatHas(std::u32string_view text, Font wanted) {
    const auto isWestern = [](char32_t character) {
        return character < 0x80 || (character >= U'¿' && character <= U'ÿ') ||
               std::u32string_view(U"¡«»°·–—‘’“”„…").find(character) != std::u32string_view::npos;
    };
    if (!std::ranges::all_of(text, isWestern))
        return wanted == Font::Text || wanted == Font::Typed ? Font::WorldText : Font::WorldStrong;
    // The title face leaves these blank, and a friend's name may have them.
    const bool suitsTitle = isAscii(text) && text.find_first_of(U"^_{}~") == text.npos;
    return wanted == Font::Title && !suitsTitle ? Font::Strong : wanted;
}

/// Faces with small letters are set larger, so that one size reads alike in all of them.
inline unsigned pixelSizeOf(Font font, float pixels) {
    const float boost = font == Font::Title || font >= Font::WorldText ? 1 : 1.1F;
    return static_cast<unsigned>(std::max(1L, std::lround(pixels * boost)));
}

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
