#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/media/canvas.hpp"

namespace battleship {

/// Whether `drawFitted` would show the whole line.
bool fits(Canvas& canvas, std::string_view line, float width, const TextStyle& style);
/// One line no wider than `width`: set a little smaller if that will do, and cut short if not.
void drawFitted(Canvas& canvas, std::string_view line, Vec2 at, float width,
                const TextStyle& style);
/// A fitted line in the middle of `area`'s height, aligned within its width. It is broken
/// rather than cut short, where there is height for that.
void drawInside(Canvas& canvas, std::string_view line, const Rect& area, const TextStyle& style);
/// A fitted line with a dark edge, for text that lies straight on the sea.
void drawOnSea(Canvas& canvas, std::string_view line, Vec2 at, float width, const TextStyle& style);

constexpr float lineHeight(const TextStyle& style) {
    return style.size * (style.font == Font::Typed ? 1.25F : 1.4F);
}
/// Breaks at spaces, and inside a word only if it is wider than a line.
std::vector<std::string> wrap(Canvas& canvas, std::string_view text, float width,
                              const TextStyle& style);
float wrappedHeight(Canvas& canvas, std::string_view text, float width, const TextStyle& style);
/// Wraps from the top of `area`, in smaller type if need be, and cuts short what still
/// does not fit.
void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, const TextStyle& style);
/// The same, in the middle of `area`'s height.
void drawCentredParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                          const TextStyle& style);

}  // namespace battleship
