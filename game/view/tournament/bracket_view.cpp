#include "game/view/tournament/bracket_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "game/present/timing/easing.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/tournament/picks_sheet.hpp"
#include "game/view/tournament/tie_card.hpp"

namespace battleship {
namespace {

constexpr float setsOffAt = 0.45F;
constexpr float landsAt = 1.25F;
/// How far into `Sound::Advance` its stamp is heard, in seconds.
constexpr float stampFallsAfter = 0.4F;

/// From the edge of one card to the edge of the next, with one corner at most.
std::vector<Vec2> lineBetween(const Rect& from, const Rect& to) {
    const bool rightwards = to.centre().x > from.centre().x;
    const Vec2 start = from.at(rightwards ? 1 : 0, 0.5F);
    if (to.y < start.y && start.y < to.bottom())
        return {start, {rightwards ? to.x : to.right(), start.y}};
    const Vec2 end = to.at(rightwards ? 0.8F : 0.2F, start.y < to.y ? 0 : 1);
    return {start, {end.x, start.y}, end};
}

}  // namespace

void BracketView::update(float seconds, bool reducedMotion, Speaker& speaker) {
    isStill_ = reducedMotion;
    const float before = std::exchange(age_, std::min(age_ + seconds, 60.0F));
    constexpr float soundsAt = landsAt - stampFallsAfter;
    if (justDecided_ && before < soundsAt && age_ >= soundsAt) speaker.play(Sound::Advance, 0);
}

bool BracketView::isMovingUp() const {
    return justDecided_ && age_ < landsAt;
}

float BracketView::travelled() const {
    return easeInOut(progress(age_, setsOffAt, landsAt));
}

PerSide<float> BracketView::arrivalIn(std::size_t tie) const {
    // A fresh draw is dealt out name by name.
    const bool isFresh = std::ranges::none_of(tournament_.ties, &Tie::hasBegun);
    PerSide<float> arrival{1, 1};
    for (const Side side : bothSides) {
        const float dealtAt = 0.3F + 0.14F * toFloat(2 * tie + (side == Side::Blue ? 0 : 1));
        if (isFresh) arrival[side] = progress(age_, dealtAt, dealtAt + 0.25F);
        if (justDecided_ && tournament_.slotAfter(*justDecided_) == Slot{tie, side})
            arrival[side] = progress(age_, landsAt - 0.1F, landsAt + 0.05F);
    }
    return arrival;
}

void BracketView::drawUnderCards(Canvas& canvas, const layout::Bracket& layout) const {
    for (std::size_t tie = 0; tie < tournament_.finalTie(); ++tie) {
        const std::vector<Vec2> line =
            lineBetween(layout.ties[tie], layout.ties[tournament_.slotAfter(tie)->tie]);
        float lit = tournament_.winnerOf(tie) ? 1 : 0;
        if (tie == justDecided_) lit = travelled();
        strokePath(canvas, line, theme::abyss.faded(0.6F), 8);
        strokePath(canvas, line, mix(theme::mist.dimmed(0.7F), theme::brightBrass, lit), 3 + lit);
    }
    if (const auto next = tournament_.nextTie())
        drawHalo(canvas, layout.ties[*next], 0, 16, theme::brightBrass.faded(0.55F));
    drawSprite(canvas, sheets::glow,
               {.at = layout.cup.centre(),
                .size = layout.cup.size() * 1.6F,
                .colour = theme::brass.faded(0.3F),
                .blend = Blend::Add});
    drawSprite(canvas, sheets::trophy, {layout.cup.centre(), layout.cup.size()});
    drawPicksSheet(canvas, layout.picks, tournament_.pickScore());
}

void BracketView::drawOverCards(Canvas& canvas, const layout::Bracket& layout) const {
    const auto goal = justDecided_ ? tournament_.slotAfter(*justDecided_) : std::nullopt;
    if (!goal || isStill_ || age_ < setsOffAt || age_ > landsAt + 0.05F) return;
    const Rect from =
        badgeOn(layout.ties[*justDecided_], tournament_.winnerOf(*justDecided_).value());
    const Rect badge = mix(from, badgeOn(layout.ties[goal->tie], goal->side), travelled());
    const float lift = 1 + 0.9F * std::sin(pi * travelled());
    drawSprite(canvas, {{emblemSprite(*tournament_.entrantIn(*goal))}},
               {badge.centre(), badge.size() * lift});
}

}  // namespace battleship
