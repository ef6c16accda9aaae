#include "game/view/paint/text_fitting.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float smallestReadable = 11;

/// The most whole characters that fit in `width` with `ending` after them, and one at least.
std::string longestStart(Canvas& canvas, std::string_view line, std::string_view ending,
                         float width, const TextStyle& style) {
    const std::u32string characters = decodeUtf8(line);
    std::size_t fitting = 1;
    std::size_t tooMany = characters.size() + 1;
    while (tooMany - fitting > 1) {
        const std::size_t count = (fitting + tooMany) / 2;
        const std::string trial = encodeUtf8(characters.substr(0, count)).append(ending);
        if (canvas.widthOf(trial, style) <= width) {
            fitting = count;
        } else {
            tooMany = count;
        }
    }
    return encodeUtf8(characters.substr(0, fitting));
}

float anchorIn(const Rect& area, Align align) {
    if (align == Align::Left) return area.x;
    return align == Align::Centre ? area.centre().x : area.right();
}

std::size_t linesThatFit(const Rect& area, const TextStyle& style) {
    return static_cast<std::size_t>(std::max(1.0F, area.height / lineHeight(style) + 0.01F));
}

/// The largest type in which the line fits, or else the smallest that there is.
TextStyle fittedStyle(Canvas& canvas, std::string_view line, float width, const TextStyle& style) {
    TextStyle tried = style;
    for (const float shrink : {1.0F, 0.92F, 0.84F, 0.75F, 0.66F, 0.58F}) {
        tried = style.sized(std::max(style.size * shrink, std::min(style.size, smallestReadable)));
        if (canvas.widthOf(line, tried) <= width) return tried;
    }
    tried.tracking = 0;
    return tried;
}

struct Paragraph {
    std::vector<std::string> lines;
    TextStyle style;

    float height() const { return lineHeight(style) * toFloat(lines.size()); }
};

/// In the largest type that fits. If none does, the last line takes all that is left over.
Paragraph setParagraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style) {
    std::vector<std::string> lines = wrap(canvas, text, area.width, style);
    while (lines.size() > linesThatFit(area, style) && style.size > smallestReadable) {
        style = style.sized(std::max(smallestReadable, style.size - 1));
        lines = wrap(canvas, text, area.width, style);
    }
    for (; lines.size() > linesThatFit(area, style); lines.pop_back())
        lines[lines.size() - 2] += ' ' + lines.back();
    return {std::move(lines), style};
}

void drawLines(Canvas& canvas, const Paragraph& paragraph, Vec2 topLeft, float width) {
    Rect row{topLeft.x, topLeft.y, width, lineHeight(paragraph.style)};
    for (const std::string& line : paragraph.lines) {
        drawFitted(canvas, line, {anchorIn(row, paragraph.style.align), row.centre().y}, width,
                   paragraph.style);
        row.y += row.height;
    }
}

}  // namespace

bool fits(Canvas& canvas, std::string_view line, float width, const TextStyle& style) {
    return canvas.widthOf(line, fittedStyle(canvas, line, width, style)) <= width;
}

void drawFitted(Canvas& canvas, std::string_view line, Vec2 at, float width,
                const TextStyle& style) {
    if (line.empty()) return;
    const TextStyle fitted = fittedStyle(canvas, line, width, style);
    if (canvas.widthOf(line, fitted) <= width) return canvas.text(line, at, fitted);
    canvas.text(longestStart(canvas, line, "…", width, fitted) + "…", at, fitted);
}

void drawInside(Canvas& canvas, std::string_view line, const Rect& area, const TextStyle& style) {
    if (linesThatFit(area, style.sized(smallestReadable)) > 1 &&
        !fits(canvas, line, area.width, style))
        return drawCentredParagraph(canvas, line, area, style);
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

float wrappedHeight(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    return lineHeight(style) * toFloat(wrap(canvas, text, width, style).size());
}

void drawParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                   const TextStyle& style) {
    drawLines(canvas, setParagraph(canvas, text, area, style), area.topLeft(), area.width);
}

void drawCentredParagraph(Canvas& canvas, std::string_view text, const Rect& area,
                          const TextStyle& style) {
    const Paragraph paragraph = setParagraph(canvas, text, area, style);
    drawLines(canvas, paragraph, area.at(0, 0.5F) - Vec2{0, paragraph.height() / 2}, area.width);
}

}  // namespace battleship
