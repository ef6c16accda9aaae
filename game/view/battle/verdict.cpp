#include "game/view/battle/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "engine/rules/tally.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr Vec2 crestCentre{stage.centre().x, 264};

void drawRays(Canvas& canvas, Colour colour, float age) {
    constexpr int rays = 14;
    std::vector<Vertex> triangles;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = age * 0.08F + fullTurn * toFloat(ray) / rays;
        const auto rim = [&](float offset) {
            return Vertex{crestCentre + Vec2::towards(angle + offset) * 150, colour.faded(0)};
        };
        const Vertex spine{crestCentre + Vec2::towards(angle) * 70, colour.faded(0.3F)};
        triangles.insert(triangles.end(), {rim(-0.16F),
                                           spine,
                                           rim(0.16F),
                                           {crestCentre, colour.faded(0)},
                                           spine,
                                           rim(-0.16F),
                                           {crestCentre, colour.faded(0)},
                                           spine,
                                           rim(0.16F)});
    }
    canvas.fill(triangles, {}, Blend::Add);
}

}  // namespace

void drawVerdict(Canvas& canvas, const Verdict& verdict, float age) {
    const float arrival = easeOut(progress(age, 0, 0.6F));
    const Rect window = canvas.viewport().bounds();
    {
        const Canvas::Layer layer(canvas, arrival);
        const Rect ribbon = Rect::around({stage.centre().x, 75}, {window.width * arrival, 134});
        fillRibbon(canvas, ribbon, theme::abyss.faded(0.7F));
        for (const float edge : {ribbon.y, ribbon.bottom()})
            fillRibbon(canvas, {ribbon.x, edge, ribbon.width, 1}, verdict.colour);
        const Canvas::Layer falling(canvas, 1, {0, -20 * (1 - arrival)});
        drawOnSea(canvas, verdict.headline, {stage.centre().x, 64}, 1000,
                  theme::display.sized(68).in(verdict.colour).centred());
        drawFitted(canvas, verdict.remark, {stage.centre().x, 118}, 1000,
                   theme::body.sized(17).centred());
    }
    const Canvas::Layer layer(canvas, progress(age, 0.2F, 0.6F));
    const float size = mix(0.6F, 1, easeOvershoot(progress(age, 0.2F, 0.9F)));
    if (verdict.celebrated) {
        drawRays(canvas, verdict.colour, age);
        drawSprite(canvas, sheets::laurel, {crestCentre, Vec2{216, 216} * size});
    }
    drawCrest(canvas, verdict.winner, crestCentre, (verdict.celebrated ? 122.0F : 168.0F) * size);
}

void drawTallies(Canvas& canvas, const Rect& area, const ShownBattle& shown, float counted) {
    const bool armed = shown.rules().hasWeapons();
    const std::array names{armed ? tr("Cells fired at") : tr("Shots"), tr("Hits"), tr("Accuracy"),
                           armed ? tr("Weapons used") : tr("Best streak")};
    constexpr int accuracyRow = 2;
    const int rows = static_cast<int>(names.size()) + 1;
    drawPanel(canvas, area);
    const Rect table = area.inset(theme::pad, theme::gap);
    for (int row = 1; row < rows; ++row) {
        const Rect line = table.row(row, rows);
        drawRule(canvas, line.at(0, 0), line.at(1, 0), theme::foam.faded(0.08F));
        drawInside(canvas, names[row - 1], line, theme::note.centred());
    }
    for (const Side side : bothSides) {
        const Tally total = tally(shown.oceans[opponent(side)].seen);
        const auto weapons = std::ranges::count_if(shown.log, [&](const LogEntry& entry) {
            return entry.shooter == side && entry.weapon;
        });
        const Align align = side == Side::Blue ? Align::Left : Align::Right;
        const std::array figures{total.shots, total.hits, total.accuracyPercent(),
                                 armed ? static_cast<int>(weapons) : total.bestStreak};
        drawInside(canvas, upperCase(colourName(side)), table.row(0, rows),
                   theme::caption.in(theme::sides[side]).aligned(align));
        for (int row = 0; row < std::ssize(figures); ++row) {
            drawInside(canvas,
                       fmt::format("{}{}", std::lround(toFloat(figures[row]) * counted),
                                   row == accuracyRow ? "%" : ""),
                       table.row(row + 1, rows), theme::figures.sized(16).aligned(align));
        }
    }
}

}  // namespace battleship
