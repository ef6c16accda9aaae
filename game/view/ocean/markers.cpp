#include "game/view/ocean/markers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/view/ocean/quirks.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawMissMarker(Canvas& canvas, Vec2 at, float size, Cell cell, float time) {
    drawRipple(canvas, at, size, cell, time);
    drawBuoy(canvas, at, size, cell, time);
}

void drawRipple(Canvas& canvas, Vec2 at, float size, Cell cell, float time) {
    Quirks quirks(cell);
    drawSprite(canvas, sheets::ripple,
               {at, Vec2{size, size} * quirks.between(0.9F, 1.02F), theme::white,
                quirks.angle() + time * 0.03F, quirks.below(sheets::ripple.frames())});
}

void drawBuoy(Canvas& canvas, Vec2 at, float size, Cell cell, float time) {
    Quirks quirks(cell);
    const float swell = time * 1.5F + quirks.angle();
    const Vec2 mooring = Vec2::towards(quirks.angle()) * 0.03F + Vec2{-0.03F, 0.09F};
    drawSprite(canvas, sheets::buoy,
               {at + (mooring + Vec2{0, 0.012F * std::cos(swell)}) * size, Vec2{size, size} * 0.86F,
                theme::white, quirks.between(-0.12F, 0.22F) + 0.09F * std::sin(swell)});
}

void drawSunkMarker(Canvas& canvas, Vec2 at, float size) {
    drawSprite(canvas, sheets::bow, {at, Vec2{size, size} * 0.92F});
}

void drawClearedMarker(Canvas& canvas, Vec2 at, float size) {
    fillDisc(canvas, at, size * 0.06F, theme::foam.faded(0.65F));
}

void drawLatestMarker(Canvas& canvas, Vec2 at, float size) {
    const Rect area = Rect::around(at, {size, size}).inset(2);
    drawBrackets(canvas, area.inset(-1), size * 0.2F + 2, theme::abyss.faded(0.55F), 4);
    drawBrackets(canvas, area, size * 0.2F, theme::foam, 2);
}

void drawReticle(Canvas& canvas, Vec2 at, float size, Colour colour) {
    const float line = std::max(1.5F, size * 0.045F);
    const float radius = size * 0.35F;
    fillDisc(canvas, at, radius, theme::abyss.faded(0.24F * colour.alpha));
    // A ring sight in a dark casing, which shows on cloud as well as on water.
    for (const auto& [paint, extra] :
         {std::pair{theme::abyss.faded(0.8F * colour.alpha), 2.2F}, std::pair{colour, 0.0F}}) {
        strokeCircle(canvas, at, radius, paint, line + extra);
        for (int post = 0; post < 4; ++post) {
            const Vec2 outward = Vec2::towards(toFloat(post) * pi / 2);
            strokeLine(canvas, at + outward * (size * 0.17F),
                       at + outward * (size * 0.48F + extra / 2), paint, line * 0.7F + extra);
        }
    }
    for (int tick = 0; tick < 12; ++tick) {
        const Vec2 outward = Vec2::towards(toFloat(tick) * pi / 6);
        if (tick % 3 != 0)
            strokeLine(canvas, at + outward * (radius * 0.76F), at + outward * radius, colour, 1);
    }
}

void drawHint(Canvas& canvas, const Rect& cell, float time) {
    const Colour light = theme::brightBrass.faded(0.75F + 0.25F * std::sin(time * 4));
    drawHalo(canvas, cell, 3, cell.width * 0.4F, light.faded(0.6F));
    fillRounded(canvas, cell, 3, light.faded(0.3F));
    fillDisc(canvas, cell.centre(), cell.width * 0.34F, theme::glass.faded(0.9F));
    drawIcon(canvas, "star", cell.centre(), cell.width * 0.5F, light);
}

}  // namespace battleship
