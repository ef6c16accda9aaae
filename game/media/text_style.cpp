#include "game/media/text_style.hpp"

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

bool isWestern(char32_t character) {
    return character < 0x80 || (character >= U'¿' && character <= U'ÿ') ||
           std::u32string_view(U"ŒœŸ¡ª«º»°·–—‘’‚“”„…").find(character) != std::u32string_view::npos;
}

bool isWesternOrRussian(char32_t character) {
    return isWestern(character) || (character >= U'А' && character <= U'я') || character == U'Ё' ||
           character == U'ё' || character == U'−';
}

}  // namespace

std::u32string charactersToSet(std::string_view line) {
    std::u32string characters = decodeUtf8(composed(line));
    std::ranges::replace(characters, U'\u00A0', U' ');
    return characters;
}

Font fontThatHas(std::u32string_view text, Font wanted) {
    constexpr std::u32string_view notInStencil = U"#^_{}~ÆæØøŒœªº°·‚„…";
    if (std::ranges::all_of(text, isWestern) &&
        (wanted != Font::Title || text.find_first_of(notInStencil) == std::u32string_view::npos))
        return wanted;
    if (std::ranges::all_of(text, isWesternOrRussian))
        return static_cast<Font>(static_cast<int>(Font::CyrillicTitle) + static_cast<int>(wanted));
    return wanted == Font::Text || wanted == Font::Typed ? Font::WorldText : Font::WorldStrong;
}

unsigned pixelSizeOf(Font font, float pixels) {
    constexpr std::array<float, fontNames.size()> boosts{1,    1.1F,  1.1F, 1.1F, 1.15F,
                                                         1.1F, 1.05F, 1,    1,    1};
    return static_cast<unsigned>(
        std::max(1L, std::lround(pixels * boosts[static_cast<std::size_t>(font)])));
}

}  // namespace battleship
