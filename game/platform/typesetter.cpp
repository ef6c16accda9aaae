#include "game/platform/typesetter.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {
namespace {

void addGlyph(std::vector<sf::Vertex>& triangles, const sf::Glyph& glyph, sf::Vector2f pen) {
    const sf::Vector2f corner = pen + compat::cornerOf(glyph.bounds);
    const sf::Vector2f at{std::round(corner.x), std::round(corner.y)};
    const sf::Vector2f size = compat::sizeOf(glyph.textureRect);
    const sf::Vector2f right{size.x, 0};
    const sf::Vector2f down{0, size.y};
    for (const sf::Vector2f& offset : {sf::Vector2f{}, right, down, down, right, size}) {
        triangles.push_back(
            {at + offset, sf::Color::White, compat::cornerOf(glyph.textureRect) + offset});
    }
}

Typesetter::Line layOut(const std::u32string& text, const sf::Font& font, unsigned size,
                        float tracking) {
    Typesetter::Line line;
    const float capitalHeight = compat::sizeOf(font.getGlyph('H', size, false).textureRect).y;
    sf::Vector2f pen{0, std::floor(capitalHeight / 2)};
    char32_t previous = 0;
    for (const char32_t character : text) {
        if (previous != ' ' && character != ' ')
            pen.x += font.getKerning(previous, character, size);
        previous = character;
        const sf::Glyph& glyph = font.getGlyph(character, size, false);
        addGlyph(line.triangles, glyph, pen);
        line.width = pen.x + std::max(glyph.advance, character == ' ' ? leastSpace(size) : 0);
        pen.x = line.width + std::round(tracking * toFloat(size));
    }
    line.glyphs = &font.getTexture(size);
    return line;
}

}  // namespace

Typesetter::Typesetter(const Assets& assets) {
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        assets.load(fmt::format("../fonts/{}.font", fontNames[index]), [&](std::string& bytes) {
            if (sf::Font trial; !compat::open(trial, bytes)) return false;
            faces_[index].file = std::move(bytes);
            return true;
        });
    }
    if (std::ranges::all_of(faces_, [](const Face& face) { return face.file.empty(); }))
        throw std::runtime_error(tr("no font could be read, so the window would have no words"));
}

void Typesetter::startFrame(float pixelsPerUnit) {
    std::erase_if(lines_, [](const auto& entry) { return !entry.second.usedThisFrame; });
    for (auto& [key, line] : lines_) line.usedThisFrame = false;
    if (std::exchange(pixelsPerUnit_, pixelsPerUnit) == pixelsPerUnit) return;
    // A font keeps a texture for every size that it has drawn, and only a new font lets them go.
    lines_.clear();
    for (Face& face : faces_) {
        face.font = std::make_unique<sf::Font>();
        if (face.file.empty() || !compat::open(*face.font, face.file)) face.font.reset();
    }
}

const sf::Font* Typesetter::fontFor(Font wanted) const {
    const Face& chosen = faces_[static_cast<std::size_t>(wanted)];
    if (chosen.font) return chosen.font.get();
    for (const Face& face : faces_) {
        if (face.font) return face.font.get();
    }
    return nullptr;
}

bool Typesetter::canDraw(std::string_view text) const {
    const std::u32string characters = decodeUtf8(composed(text));
    const std::string& file = faces_[static_cast<std::size_t>(Font::WorldText)].file;
    sf::Font font;
    // A face that is missing has been reported already.
    if (isAscii(characters) || file.empty() || !compat::open(font, file)) return true;
    return std::ranges::all_of(
        characters, [&](char32_t character) { return compat::hasGlyph(font, character); });
}

const Typesetter::Line& Typesetter::set(std::string_view text, const TextStyle& style) {
    const auto [entry, isNew] =
        lines_.try_emplace({style.font, style.size, style.tracking, std::string(text)});
    if (isNew) {
        const std::u32string characters = charactersToSet(text);
        const Font chosen = fontThatHas(characters, style.font);
        if (const sf::Font* font = fontFor(chosen)) {
            entry->second =
                layOut(characters, *font, pixelSizeOf(chosen, style.size * pixelsPerUnit_),
                       style.tracking);
        }
    }
    entry->second.usedThisFrame = true;
    return entry->second;
}

}  // namespace battleship
