#include "game/view/paint/text_fitting.hpp"

#include <algorithm>

#include "engine/io/text.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// The most whole characters that fit in `width` with `ending` after them, and one at least.
std::string longestStart(Canvas& canvas, std::string_view line, std::string_view ending,
                         float width, const TextStyle& style) {
    const std::u32string characters = decodeUtf8(line);
    std::size_t fits = 1;
    for (std::size_t tooMany = characters.size() + 1; tooMany - fits > 1;) {
        const std::size_t count = (fits + tooMany) / 2;
        const std::string trial = encodeUtf8(characters.substr(0, count)).append(ending);
        (canvas.widthOf(trial, style) <= width ? fits : tooMany) = count;
    }
    return encodeUtf8(characters.substr(0, fits));
}

float anchorIn(const Rect& area, Align align) {
    if (align == Align::Left) return area.x;
    return align == Align::Centre ? area.centre().x : area.right();
}

}  // namespace

void drawFitted(Canvas& canvas, std::string_view line, Vec2 at, float width,
                const TextStyle& style) {
    constexpr float smallestReadable = 11;
    if (line.empty()) return;
    TextStyle tried = style;
    for (const float shrink : {1.0F, 0.92F, 0.84F, 0.75F}) {
        tried = style.sized(std::max(style.size * shrink, std::min(style.size, smallestReadable)));
        if (canvas.widthOf(line, tried) > width) continue;
        canvas.text(line, at, tried);
        return;
    }
    canvas.text(longestStart(canvas, line, "…", width, tried) + "…", at, tried);
}

void drawInside(Canvas& canvas, std::string_view line, const Rect& area, const TextStyle& style) {
    drawFitted(canvas, line, {anchorIn(area, style.align), area.centre().y}, area.width, style);
}

void drawOnSea(Canvas& canvas, std::string_view line, Vec2 at, float width,
               const TextStyle& style) {
    const float drop = std::max(1.0F, style.size / 24);
    drawFitted(canvas, line, at + Vec2{drop / 2, drop}, width,
               style.in(theme::abyss.faded(0.7F * style.colour.alpha)));
    drawFitted(canvas, line, at, width, style);
}

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, float width,
                              const TextStyle& style) {
    std::vector<std::string> lines;
    for (text = trimmed(text); !text.empty();) {
        std::size_t end = 0;
        while (end < text.size()) {
            const std::size_t next = std::min(text.find(' ', end + 1), text.size());
            if (canvas.widthOf(text.substr(0, next), style) > width) break;
            end = next;
        }
        if (end == 0)
            end = std::min(text.size(), longestStart(canvas, text, "", width, style).size());
        lines.emplace_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return lines;
}

float drawParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                    const TextStyle& style) {
    std::vector<std::string> lines = wrap(canvas, text, area.width, style);
    const auto room =
        static_cast<std::size_t>(std::max(1.0F, area.height / lineHeight(style) + 0.01F));
    for (; lines.size() > room; lines.pop_back()) lines[lines.size() - 2] += ' ' + lines.back();
    Rect row{area.x, area.y, area.width, lineHeight(style)};
    for (const std::string& line : lines) {
        drawInside(canvas, line, row, style);
        row.y += row.height;
    }
    return row.y - area.y;
}

void drawCentredParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                          const TextStyle& style) {
    const float needed = lineHeight(style) * toFloat(wrap(canvas, text, area.width, style).size());
    drawParagraph(canvas, text,
                  Rect::around(area.centre(), {area.width, std::min(needed, area.height)}), style);
}

}  // namespace battleship
