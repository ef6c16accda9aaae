#include "game/view/tournament/champion_page.hpp"

#include <algorithm>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/view/battle/verdict.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/tournament/picks_sheet.hpp"

namespace battleship {
namespace {

/// The ties that the champion won, from the first.
std::vector<std::size_t> roadToTheCup(const Tournament& tournament) {
    std::vector<std::size_t> road{tournament.finalTie()};
    while (const auto before =
               tournament.feederOf({road.front(), tournament.winnerOf(road.front()).value()}))
        road.insert(road.begin(), *before);
    return road;
}

void drawRoad(Canvas& canvas, const Rect& area, const Tournament& tournament) {
    drawPaper(canvas, area);
    Rect inside = area.inset(theme::pad, 8);
    drawInside(canvas, upperCase(tr("The road to the cup")), inside.cutTop(24, 4),
               theme::caption.sized(14).in(theme::inks.red).centred());
    const std::vector<std::size_t> road = roadToTheCup(tournament);
    const int count = static_cast<int>(road.size());
    for (int step = 0; step < count; ++step) {
        const std::size_t tie = road[step];
        Rect row = inside.row(step, count);
        drawRule(canvas, row.at(0, 0), row.at(1, 0), theme::ink.faded(0.2F));
        const Level& beaten =
            *tournament.entrantIn({tie, opponent(tournament.winnerOf(tie).value())});
        const float badge = std::min(row.height - 8, 64.0F);
        drawSprite(canvas, {{emblemSprite(beaten)}},
                   {row.cutLeft(badge, 12).centre(), {badge, badge}});
        const Tie& played = tournament.ties[tie];
        const std::string odds =
            played.blueChance
                ? tr("given {chance}%", played.chanceOf(tournament.winnerOf(tie).value()))
                : "";
        drawFitted(canvas, joined({tieName(tournament, tie), odds}), row.at(0, 0.5F) - Vec2{0, 11},
                   row.width, theme::printed.sized(14).in(theme::faintInk));
        drawFitted(canvas, winIn(tournament, tie), row.at(0, 0.5F) + Vec2{0, 10}, row.width,
                   theme::label.sized(19).in(theme::ink));
    }
}

}  // namespace

void drawChampionPage(Canvas& canvas, const layout::Champion& layout, const Tournament& tournament,
                      float age, float sway) {
    const Level& champion = *tournament.champion();
    const float risen = easeOut(progress(age, 0.2F, 1.3F));
    {
        const Canvas::Layer rising(canvas, risen, {0, 60 * (1 - risen)});
        drawRays(canvas, layout.cup.centre(), 0.95F * layout.cup.width, theme::brightBrass, sway);
        drawSprite(canvas, sheets::trophy, {layout.cup.centre(), layout.cup.size()});
        drawInside(canvas, upperCase(callSignOf(champion)),
                   Rect::around(layout.cup.at(0.5F, 0.868F), {0.2F * layout.cup.width, 18}),
                   theme::caption.in(theme::ink).centred());
    }
    drawVictorsCrest(
        canvas, layout.crest,
        {.colour = theme::brightBrass, .emblem = emblemSprite(champion), .celebrated = true},
        std::min(age - 0.75F, 1 + sway));
    {
        const float fallen = easeOut(progress(age, 0.8F, 1.4F));
        const Canvas::Layer falling(canvas, fallen, {0, -24 * (1 - fallen)});
        drawOnSea(canvas, upperCase(callSignOf(champion)), layout.headline.centre(),
                  layout.headline.width, theme::display.in(theme::brightBrass).centred());
    }
    const Canvas::Layer laid(canvas, progress(age, 1.6F, 2.1F));
    drawRoad(canvas, layout.road, tournament);
    drawPicksSheet(canvas, layout.picks, tournament.pickScore());
}

}  // namespace battleship
