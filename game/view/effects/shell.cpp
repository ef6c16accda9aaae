#include "game/view/effects/shell.hpp"

#include <algorithm>

#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

float heightAt(float share) {
    return 4 * share * (1 - share);
}

/// How far the middle of the arc stands off the straight line: upwards for a shot across the
/// screen, and to one side for a shot up or down it.
Vec2 apexOf(Vec2 from, Vec2 to, Calibre calibre) {
    const float range = (to - from).length();
    const Vec2 aside = (to - from).normalised().perpendicular() * (to.x < from.x ? 1.0F : -1.0F);
    if (calibre == Calibre::Tracer) return aside * std::min(30.0F, range * 0.05F);
    return aside * std::min(110.0F, range * (calibre == Calibre::Heavy ? 0.28F : 0.18F));
}

struct ShellArc {
    Vec2 from;
    Vec2 to;
    Vec2 apex;

    Vec2 at(float share) const { return mix(from, to, share) + apex * heightAt(share); }
    Vec2 headingAt(float share) const { return (at(share + 0.01F) - at(share)).normalised(); }
};

/// Its length is a share of the arc, and its widths are from the middle to one side.
struct ShellTrail {
    float length;
    float tailWidth;
    float headWidth;
    Colour tail;
    Colour head;
    Blend blend = Blend::Normal;
};

void drawTrail(Canvas& canvas, const ShellArc& arc, float share, const ShellTrail& trail) {
    constexpr int segments = 14;
    const float tail = std::max(0.0F, share - trail.length);
    Ribbon ribbon;
    for (int segment = 0; segment <= segments; ++segment) {
        const float nearness = toFloat(segment) / segments;
        const float at = mix(tail, share, nearness);
        ribbon.push_back(
            {arc.at(at),
             arc.headingAt(at).perpendicular() * mix(trail.tailWidth, trail.headWidth, nearness),
             mix(trail.tail, trail.head, nearness * nearness).faded(0.85F * nearness * nearness)});
    }
    drawRibbon(canvas, ribbon, trail.blend);
}

void drawShellShadow(Canvas& canvas, const ShellArc& arc, float share, Vec2 size, float nearness) {
    drawSprite(canvas, sheets::glow,
               {mix(arc.from, arc.to, share), size * nearness, theme::abyss.faded(0.7F / nearness),
                (arc.to - arc.from).angle()});
}

void drawOrdinaryShell(Canvas& canvas, const ShellArc& arc, float share) {
    const float nearness = 1 + 0.5F * heightAt(share);
    drawShellShadow(canvas, arc, share, {34, 16}, nearness);
    drawTrail(canvas, arc, share, {0.42F, 7, 3.5F, theme::foam, theme::brightBrass});
    drawSprite(canvas, sheets::glow,
               {.at = arc.at(share),
                .size = Vec2{40, 40} * nearness,
                .colour = theme::fire.faded(0.7F),
                .blend = Blend::Add});
    drawSprite(canvas, sheets::shell,
               {arc.at(share), Vec2{21, 8} * nearness, theme::white, arc.headingAt(share).angle()});
}

void drawTracerShell(Canvas& canvas, const ShellArc& arc, float share) {
    constexpr Colour ember = Colour::hex(0xFF4A1C);
    const Vec2 at = arc.at(share);
    const float angle = arc.headingAt(share).angle();
    // So low and bright that it lights the water instead of shading it.
    drawSprite(
        canvas, sheets::glow,
        {mix(arc.from, arc.to, share), {70, 22}, theme::fire.faded(0.25F), angle, 0, Blend::Add});
    drawTrail(canvas, arc, share, {0.16F, 2, 5, ember, ember});
    drawTrail(canvas, arc, share, {0.08F, 1.5F, 2.6F, theme::fire, theme::white, Blend::Add});
    drawSprite(canvas, sheets::glow, {at, {32, 20}, theme::fire, angle, 0, Blend::Add});
    drawSprite(canvas, sheets::spark,
               {at - arc.headingAt(share) * 5, {24, 11}, theme::white, angle, 0, Blend::Add});
}

void drawHeavyShell(Canvas& canvas, const ShellArc& arc, float share) {
    const float nearness = 1 + 0.55F * heightAt(share);
    const Vec2 at = arc.at(share);
    const Vec2 heading = arc.headingAt(share);
    // The shadow grows as it leaves, or it would smudge the flames of the guns behind.
    drawShellShadow(canvas, arc, share, Vec2{36, 16} * progress(share, 0.15F, 0.4F), nearness);
    drawTrail(canvas, arc, share, {0.5F, 13, 5, theme::mist.faded(0.6F), theme::foam.faded(0.6F)});
    drawTrail(canvas, arc, share, {0.12F, 3, 4.5F * nearness, Colour::hex(0xFF5A1C), theme::fire});
    drawSprite(canvas, sheets::glow,
               {at - heading * (12 * nearness), Vec2{42, 26} * nearness, theme::fire.faded(0.75F),
                heading.angle(), 0, Blend::Add});
    // Mirrored when it flies left, so that its lit flank stays uppermost.
    const float flank = arc.to.x < arc.from.x ? -1.0F : 1.0F;
    drawSprite(canvas, sheets::heavyShell,
               {at, Vec2{27, 11 * flank} * nearness, theme::white, heading.angle()});
}

}  // namespace

float launchAngle(Vec2 from, Vec2 to, Calibre calibre) {
    return ShellArc{from, to, apexOf(from, to, calibre)}.headingAt(0).angle();
}

void drawShell(Canvas& canvas, Vec2 from, Vec2 to, float share, Calibre calibre) {
    const ShellArc arc{from, to, apexOf(from, to, calibre)};
    switch (calibre) {
        case Calibre::Ordinary: drawOrdinaryShell(canvas, arc, share); break;
        case Calibre::Tracer: drawTracerShell(canvas, arc, share); break;
        case Calibre::Heavy: drawHeavyShell(canvas, arc, share); break;
    }
}

}  // namespace battleship
