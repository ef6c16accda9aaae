#include "game/view/tournament/tie_sheets.hpp"

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/view/menus/commission.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawTieOdds(Canvas& canvas, const Rect& area, const Tournament& tournament, std::size_t tie,
                 float settled) {
    drawGlass(canvas, area);
    Rect inside = area.inset(theme::wide, 10);
    Rect words = inside.cutBottom(0.3F * inside.height);
    const bool isKnown = tournament.ties[tie].blueChance.has_value();
    const float blue =
        isKnown ? mix(50, toFloat(tournament.ties[tie].chanceOf(Side::Blue)), settled) : 50;
    const PerSide<long> shares{std::lround(blue), 100 - std::lround(blue)};
    const float roadWidth = 0.2F * words.width;
    for (const Side side : bothSides) {
        const bool atLeft = side == Side::Blue;
        const Align align = atLeft ? Align::Left : Align::Right;
        drawInside(canvas, isKnown ? inPercent(shares[side]) : "…",
                   atLeft ? inside.cutLeft(104) : inside.cutRight(104),
                   theme::label.sized(40).in(theme::sides[side]).aligned(align));
        const Rect road = atLeft ? words.cutLeft(roadWidth) : words.cutRight(roadWidth);
        if (const auto feeder = tournament.feederOf({tie, side}))
            drawInside(canvas, winIn(tournament, *feeder), road, theme::note.aligned(align));
    }
    drawInside(canvas, previewOf(tournament, tie), words, theme::body.centred());
    drawInside(canvas,
               upperCase(tournament.ties[tie].hasBegun ? tr("The odds before it began")
                                                       : tr("Chance of winning")),
               inside.cutTop(0.4F * inside.height), theme::caption.centred());

    const Rect bar = inside.inset(0, 0.2F * inside.height);
    const PerSide<Rect> parts{bar.leftPart(bar.width * blue / 100),
                              bar.rightPart(bar.width * (1 - blue / 100))};
    for (const Side side : bothSides) {
        const Colour colour = theme::sides[side].faded(isKnown ? 1 : 0.3F);
        fillDown(canvas, parts[side], colour, colour.dimmed(0.55F));
    }
    for (int tenth = 1; tenth < 10; ++tenth)
        drawRule(canvas, bar.at(toFloat(tenth) / 10, tenth == 5 ? 0 : 0.6F),
                 bar.at(toFloat(tenth) / 10, 1), theme::abyss.faded(0.6F));
    drawRule(canvas, parts.red.at(0, 0) - Vec2{0, 5}, parts.red.at(0, 1) + Vec2{0, 5}, theme::foam,
             3);
}

void printPickSlip(Canvas& canvas, const Rect& sheet, const Tournament& tournament, Slot slot) {
    const Tie& tie = tournament.ties[slot.tie];
    const std::string name = callSignOf(*tournament.entrantIn(slot));
    const bool isPicked = tie.pick == slot.side;
    const bool isOpen = tie.isOpenToPicks();
    const Canvas::Layer faded(canvas, isOpen || isPicked ? 1 : 0.75F);
    Rect inside = sheet.inset(theme::wide + theme::gap, theme::gap);
    std::string note = tie.hasBegun ? tr("Picks are closed") : tr("Waiting for the odds");
    if (isOpen || isPicked)
        note = trPlural("{count} point if you are right", "{count} points if you are right",
                        tie.pointsFor(slot.side));
    drawInside(canvas, note, inside.cutBottom(0.42F * inside.height), theme::printed.centred());
    drawInside(canvas, isPicked ? tr("Your pick: {commander}", name) : tr("Pick {commander}", name),
               inside, theme::label.sized(21).in(theme::inks[slot.side]).centred());
}

void drawTieVerdict(Canvas& canvas, Rect area, const std::string& result,
                    const Tournament& tournament, std::size_t tie) {
    const Rect pick = area.cutRight(0.3F * area.width, 10);
    const bool wasRight = tournament.ties[tie].pick == tournament.winnerOf(tie);
    drawPaper(canvas, area);
    drawCentredParagraph(canvas, result, area.inset(theme::pad, 3),
                         theme::label.sized(20).in(theme::ink).centred());
    drawPaper(canvas, pick, wasRight ? theme::brightBrass : theme::manila);
    drawInside(canvas, verdictOnPick(tournament, tie), pick.inset(theme::pad, 3),
               theme::label.sized(18).in(theme::inks.blue).centred());
}

void drawTieScore(Canvas& canvas, const PerSide<Rect>& dossiers, const Series& series) {
    if (series.wins.blue + series.wins.red == 0) return drawVersus(canvas, dossiers);
    drawOnSea(canvas, fmt::format("{}:{}", series.wins.blue, series.wins.red),
              mix(dossiers.blue.centre(), dossiers.red.centre(), 0.5F),
              dossiers.red.x - dossiers.blue.right() - theme::gap,
              theme::title.sized(42).in(theme::brightBrass).centred());
}

void drawTieOutcome(Canvas& canvas, const PerSide<Rect>& dossiers, Side winner, float age) {
    const float fallen = progress(age, tieStampFallsAt - 0.2F, tieStampFallsAt);
    const Canvas::Layer layer(canvas, fallen);
    fillRect(canvas, dossiers[opponent(winner)], theme::abyss.faded(0.3F));
    const Rect& sheet = dossiers[winner];
    drawHalo(canvas, sheet.inset(-3), 3, 14, theme::brightBrass.faded(0.6F));
    strokeRounded(canvas, sheet.inset(-3), 3, theme::brightBrass, 3);
    // On the band at its head, in place of the colour.
    const Vec2 middle =
        winner == Side::Blue ? sheet.at(1, 0) + Vec2{-76, 26} : sheet.at(0, 0) + Vec2{76, 26};
    const Rect plate = Rect::around(middle, Vec2{140, 44} * mix(1.8F, 1, fallen));
    drawBrass(canvas, plate);
    drawInside(canvas, upperCase(tr("Winner")), plate.inset(theme::gap, 0),
               theme::heading.sized(24).in(theme::ink).centred());
}

}  // namespace battleship
