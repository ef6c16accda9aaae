#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "game/media/colour.hpp"

namespace battleship {

enum class Font { Title, Text, Strong, Figures };
/// In the order of `Font`. The build stages their files beside the assets.
inline constexpr std::array fontNames{"title", "text", "strong", "figures"};

inline bool isAscii(std::u32string_view text) {
    return std::ranges::all_of(text, [](char32_t character) { return character < 0x80; });
}

/// The title and figure faces have few letters.
inline Font fontThatHas(std::u32string_view text, Font wanted) {
    return (wanted == Font::Title || wanted == Font::Figures) && !isAscii(text) ? Font::Strong
                                                                                : wanted;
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
