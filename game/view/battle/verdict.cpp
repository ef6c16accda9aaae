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
#include "game/present/wording/number_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawRays(Canvas& canvas, Vec2 centre, float reach, Colour colour, float age) {
    constexpr int rays = 14;
    std::vector<Vertex> triangles;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = age * 0.08F + fullTurn * toFloat(ray) / rays;
        const auto rim = [&](float offset) {
            return Vertex{centre + Vec2::towards(angle + offset) * reach, colour.faded(0)};
        };
        const Vertex spine{centre + Vec2::towards(angle) * (0.47F * reach), colour.faded(0.3F)};
        triangles.insert(triangles.end(), {rim(-0.16F),
                                           spine,
                                           rim(0.16F),
                                           {centre, colour.faded(0)},
                                           spine,
                                           rim(-0.16F),
                                           {centre, colour.faded(0)},
                                           spine,
                                           rim(0.16F)});
    }
    canvas.fill(triangles, {}, Blend::Add);
}

void drawVerdict(Canvas& canvas, const Rect& plaque, const Verdict& verdict, float age) {
    const float arrival = easeOut(progress(age, 0, 0.6F));
    const Canvas::Layer falling(canvas, arrival, {0, -20 * (1 - arrival)});
    Rect slip = plaque;
    drawOnSea(canvas, verdict.headline, slip.cutTop(68).at(0.5F, 0.54F), plaque.width,
              theme::display.sized(58).in(verdict.colour).centred());
    drawSlip(canvas, slip.topPart(slip.height - 4), verdict.remark, theme::ink);
}

void drawVictorsCrest(Canvas& canvas, const Rect& crest, const Verdict& verdict, float age) {
    const Canvas::Layer layer(canvas, progress(age, 0.2F, 0.6F));
    const float size = std::min(crest.height, crest.width * 0.9F) *
                       mix(0.6F, 1, easeOvershoot(progress(age, 0.2F, 0.9F)));
    if (verdict.celebrated) {
        drawRays(canvas, crest.centre(), std::min(150.0F, 0.66F * crest.height), verdict.colour,
                 age);
        drawSprite(canvas, sheets::laurel, {crest.centre(), {size, size}});
    }
    drawSprite(canvas, {{verdict.emblem}},
               {crest.centre(), Vec2{size, size} * (verdict.celebrated ? 0.565F : 0.85F)});
}

void drawScore(Canvas& canvas, const Rect& area, const Setup& next) {
    drawPaper(canvas, area, theme::manila);
    Rect figures = area.inset(theme::gap, 0);
    const float nameWidth = (figures.width - 84) / 2;
    const PerSide<Rect> names{figures.cutLeft(nameWidth), figures.cutRight(nameWidth)};
    for (const Side side : bothSides)
        drawInside(canvas, seatName(next, side), names[side],
                   theme::label.in(theme::inks[side]).centred());
    drawInside(canvas, fmt::format("{} : {}", next.seats.blue.wins, next.seats.red.wins), figures,
               theme::label.sized(26).in(theme::ink).centred());
}

void drawTallies(Canvas& canvas, const Rect& area, const ShownBattle& shown, float counted,
                 const std::string& heading) {
    const bool armed = shown.rules().hasWeapons();
    const std::array names{armed ? tr("Cells fired at") : tr("Shots"), tr("Hits"), tr("Accuracy"),
                           armed ? tr("Weapons used") : tr("Best streak")};
    constexpr int accuracyRow = 2;
    const int rows = static_cast<int>(names.size()) + 1;
    drawPaper(canvas, area);
    const Rect table = area.inset(theme::pad, theme::gap);
    drawInside(canvas, upperCase(heading), table.row(0, rows).inset(table.width / 4, 0),
               theme::caption.in(theme::faintInk).centred());
    for (int row = 1; row < rows; ++row) {
        const Rect line = table.row(row, rows);
        drawRule(canvas, line.at(0, 0), line.at(1, 0), theme::ink.faded(0.18F));
        drawInside(canvas, names[row - 1], line,
                   theme::note.sized(15).in(theme::faintInk).centred());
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
                   theme::caption.sized(14).in(theme::inks[side]).aligned(align));
        for (int row = 0; row < std::ssize(figures); ++row) {
            const long figure = std::lround(toFloat(figures[row]) * counted);
            drawInside(canvas, row == accuracyRow ? inPercent(figure) : std::to_string(figure),
                       table.row(row + 1, rows), theme::typed.sized(18).aligned(align));
        }
    }
}

}  // namespace battleship
