#include "tests/support/font_metrics.hpp"

#include <cmath>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <unordered_map>

#include <freetype/freetype.h>

namespace battleship {
namespace {

FT_Face faceOf(Font font) {
    static const auto faces = [] {
        FT_Library library = nullptr;
        FT_Init_FreeType(&library);
        std::array<FT_Face, fontNames.size()> opened{};
        for (std::size_t index = 0; index < opened.size(); ++index) {
            const auto file = std::filesystem::path(BATTLESHIP_PROGRAM).parent_path() / "fonts" /
                              fontNames[index];
            if (FT_New_Face(library, (file.string() + ".font").c_str(), 0, &opened[index]) != 0)
                throw std::runtime_error("cannot read " + file.string());
        }
        return opened;
    }();
    return faces[static_cast<std::size_t>(font)];
}

}  // namespace

float widthInRealFonts(std::string_view line, const TextStyle& style, float pixelsPerUnit) {
    static std::map<std::pair<Font, unsigned>, std::unordered_map<char32_t, float>> advancesByType;
    const std::u32string text = charactersToSet(line);
    const Font font = fontThatHas(text, style.font);
    const unsigned size = pixelSizeOf(font, style.size * pixelsPerUnit);
    const float tracking = std::round(style.tracking * toFloat(size));
    auto& advances = advancesByType[{font, size}];
    float width = text.empty() ? 0 : -tracking;
    for (const char32_t character : text) {
        const auto [advance, isNew] = advances.try_emplace(character);
        if (isNew) {
            FT_Set_Pixel_Sizes(faceOf(font), 0, size);
            FT_Load_Char(faceOf(font), character, FT_LOAD_FORCE_AUTOHINT);
            advance->second = toFloat(faceOf(font)->glyph->metrics.horiAdvance) / 64;
            if (character == ' ') advance->second = std::max(advance->second, leastSpace(size));
        }
        width += advance->second + tracking;
    }
    return width / pixelsPerUnit;
}

}  // namespace battleship
