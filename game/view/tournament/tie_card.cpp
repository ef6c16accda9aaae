#include "game/view/tournament/tie_card.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/layout/tournament_layout.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float figureWidth = 56;

/// The games won, or before those the odds.
std::string figureOf(const Tournament& tournament, Slot slot) {
    const Tie& tie = tournament.ties[slot.tie];
    if (tie.isOpenToPicks()) return "";
    if (tie.winners.empty()) return tie.blueChance ? inPercent(tie.chanceOf(slot.side)) : "";
    return std::to_string(tournament.seriesIn(slot.tie).wins[slot.side]);
}

void printEntrant(Canvas& canvas, const Rect& card, const Tournament& tournament, Slot slot) {
    const Level& level = *tournament.entrantIn(slot);
    const Tie& tie = tournament.ties[slot.tie];
    const bool isOut = tournament.winnerOf(slot.tie) == opponent(slot.side);
    const Rect badge = badgeOn(card, slot.side);
    drawSprite(canvas, {{emblemSprite(level)}},
               {badge.centre(), badge.size(), theme::white.faded(isOut ? 0.4F : 1)});
    if (tie.pick == slot.side)
        drawPencil(canvas, PencilMark::Ring, badge.inset(-6), theme::inks.blue);

    Rect words = layout::Bracket::rowOf(card, slot.side);
    words.cutLeft(badge.right() - words.x + 10);
    const bool isScore = !tie.winners.empty();
    drawInside(canvas, figureOf(tournament, slot), words.cutRight(figureWidth).leftPart(46),
               theme::label.sized(isScore ? 26 : 16)
                   .in(isScore && !isOut ? theme::ink : theme::faintInk)
                   .aligned(Align::Right));

    const std::string name = upperCase(callSignOf(level));
    const std::string grade = trConfig(level.name);
    const TextStyle style =
        theme::label.sized(std::min(22.0F, 0.32F * words.height)).in(theme::ink);
    const bool hasCallSign = upperCase(grade) != name;
    const Vec2 at = words.at(0, 0.5F) - Vec2{0, 9};
    drawFitted(canvas, name, at, words.width, style);
    const std::string about = hasCallSign || !level.isOutsideBot() ? grade : tr("Outside bot");
    drawFitted(
        canvas, tie.pick == slot.side ? tr("Your pick") : about, at + Vec2{0, 20}, words.width,
        theme::printed.sized(14).in(tie.pick == slot.side ? theme::inks.blue : theme::faintInk));
    if (!isOut) return;
    const float width = std::min(canvas.widthOf(name, style), words.width) + 14;
    drawPencil(canvas, PencilMark::Line, Rect::around(at + Vec2{width / 2 - 7, 0}, {width, 12}),
               theme::redPencil);
}

std::string noteOn(const Tournament& tournament, std::size_t index) {
    const Tie& tie = tournament.ties[index];
    if (const auto winner = tournament.winnerOf(index)) {
        if (!tie.pick) return "";
        return fmt::format("+{}", tie.pick == winner ? tie.pointsFor(*winner) : 0);
    }
    if (tie.hasBegun) return tr("Begun");
    return tournament.nextTie() == index ? tr("Next") : "";
}

}  // namespace

Rect badgeOn(const Rect& card, Side side) {
    const Rect row = layout::Bracket::rowOf(card, side).inset(12, 5);
    return row.leftPart(row.height);
}

Rect pickKeyOn(const Rect& card, Side side) {
    return layout::centred(layout::Bracket::rowOf(card, side).rightPart(figureWidth), {52, 34});
}

void printTieCard(Canvas& canvas, const Rect& card, const Tournament& tournament, std::size_t tie,
                  PerSide<float> arrival) {
    Rect head = layout::Bracket::headOf(card);
    fillRect(canvas, head, theme::navy);
    head = head.inset(10, 0);
    drawInside(canvas, noteOn(tournament, tie), head.cutRight(0.3F * head.width),
               theme::figures.in(theme::brightBrass).aligned(Align::Right));
    drawInside(canvas, upperCase(tieName(tournament, tie)), head,
               theme::caption.sized(13).in(theme::foam));

    for (const Side side : bothSides) {
        const Slot slot{tie, side};
        const Rect row = layout::Bracket::rowOf(card, side);
        if (tournament.winnerOf(tie) == side) fillRect(canvas, row, theme::brass.faded(0.4F));
        fillRect(canvas, row.leftPart(5), theme::inks[side]);
        const float shown = tournament.entrantIn(slot) != nullptr ? arrival[side] : 0;
        const auto feeder = tournament.feederOf(slot);
        if (shown > 0) {
            const Canvas::Layer arriving(canvas, shown);
            printEntrant(canvas, card, tournament, slot);
        } else if (feeder) {
            drawInside(canvas, tr("Winner of {tie}", tieName(tournament, *feeder)),
                       row.inset(16, 4), theme::printed.sized(14).in(theme::faintInk).centred());
        }
    }
    const Rect lower = layout::Bracket::rowOf(card, Side::Red);
    drawRule(canvas, lower.at(0, 0), lower.at(1, 0), theme::ink.faded(0.25F));
}

}  // namespace battleship
