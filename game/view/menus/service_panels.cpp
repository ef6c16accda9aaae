#include "game/view/menus/service_panels.hpp"

#include <array>
#include <string>

#include <fmt/format.h>

#include "engine/rules/tally.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawTableRow(Canvas& canvas, const Rect& row, const std::array<std::string, 6>& cells,
                  const TextStyle& style) {
    constexpr std::array edges{0.0F, 0.26F, 0.5F, 0.6F, 0.71F, 0.85F, 1.0F};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Rect cell{row.at(edges[column], 0).x, row.y,
                        row.width * (edges[column + 1] - edges[column]), row.height};
        drawInside(canvas, cells[column], cell,
                   style.aligned(column < 2 ? Align::Left : Align::Right));
    }
}

}  // namespace

void drawRank(Canvas& canvas, const Rect& area, int rank) {
    drawPanel(canvas, area);
    const Vec2 crest = area.at(0.5F, 0) + Vec2{0, 88};
    drawSprite(canvas, sheets::laurel,
               {crest,
                {156, 156},
                theme::white.faded(mix(0.25F, 1, toFloat(rank) / ServiceRecord::topRank))});
    drawCrest(canvas, Side::Blue, crest, 88);
    drawFitted(canvas, upperCase(rankName(rank)), crest + Vec2{0, 98}, area.width - 2 * theme::pad,
               theme::title.sized(26).in(theme::brightBrass).centred());

    Rect words = area.inset(theme::wide, 0);
    words.cutTop(214);
    const Rect ladder = words.cutTop(240, 12);
    for (int step = 0; step <= ServiceRecord::topRank; ++step) {
        const Rect row = ladder.row(ServiceRecord::topRank - step, ServiceRecord::topRank + 1);
        if (step == rank) fillRounded(canvas, row, theme::tight, theme::brass.faded(0.22F));
        drawIcon(canvas, step == ServiceRecord::topRank ? "anchor" : "star",
                 row.at(0, 0.5F) + Vec2{16, 0}, 14,
                 step <= rank ? theme::brightBrass : theme::mist.faded(0.3F));
        canvas.text(rankName(step), row.at(0, 0.5F) + Vec2{36, 0},
                    theme::note.in(step <= rank ? theme::foam : theme::mist));
    }
    drawParagraph(canvas,
                  tr("A win earns a rank, unless by a hint or a chosen seed. A defeat costs one. "
                     "Only beating the Admiral earns the highest."),
                  words.topPart(64), theme::note.sized(13).centred());
}

void drawRecentForm(Canvas& canvas, const Rect& area, std::span<const ServiceRecord::Game> games) {
    drawPanel(canvas, area);
    canvas.text(upperCase(tr("Recent form")), area.topLeft() + Vec2{theme::pad, 20},
                theme::caption);
    drawFitted(canvas,
               tr("The longer the bar, the better your aim. Faint: a hint or a chosen seed."),
               area.at(1, 0) + Vec2{-theme::pad, 20}, area.width - 180,
               theme::note.sized(13).aligned(Align::Right));
    const Rect graph{area.x + 64, area.y + 40, area.width - 80, area.height - 52};
    canvas.text(tr("Won"), {area.x + theme::pad, graph.at(0, 0.25F).y},
                theme::note.in(theme::sides.blue));
    canvas.text(tr("Lost"), {area.x + theme::pad, graph.at(0, 0.75F).y},
                theme::note.in(theme::sides.red));
    drawRule(canvas, graph.at(0, 0.5F), graph.at(1, 0.5F), theme::foam.faded(0.3F));
    for (int index = 0; index < std::ssize(games); ++index) {
        const ServiceRecord::Game& game = games[index];
        const Rect slot = graph.column(index, ServiceRecord::mostRecent, 5);
        const float length =
            (slot.height / 2 - 2) * mix(0.12F, 1, progress(toFloat(game.accuracy), 0, 60));
        const Rect bar{slot.x, slot.centre().y + (game.won ? -2 - length : 2), slot.width, length};
        const Colour colour = game.won ? theme::sides.blue : theme::sides.red;
        fillRounded(canvas, bar, 2, colour.faded(game.hinted || game.seedChosen ? 0.4F : 1));
    }
}

void drawOpponents(Canvas& canvas, const Rect& area,
                   std::span<const ServiceRecord::OpponentStats> opponents) {
    drawPanel(canvas, area);
    const Rect table = area.inset(theme::pad, theme::gap);
    std::array headings{tr("Opponent"), tr("Rules"),    tr("Wins"),
                        tr("Losses"),   tr("Accuracy"), tr("Best game")};
    for (std::string& heading : headings) heading = upperCase(heading);
    drawTableRow(canvas, table.row(0, opponentsOnAPage + 1), headings, theme::caption);
    if (opponents.empty())
        drawInside(canvas, tr("Fight the computer, and your results will be entered here."), table,
                   theme::note.centred());
    for (int index = 0; index < std::ssize(opponents); ++index) {
        const ServiceRecord::OpponentStats& it = opponents[index];
        const Rect row = table.row(index + 1, opponentsOnAPage + 1);
        drawRule(canvas, row.at(0, 0), row.at(1, 0), theme::foam.faded(0.08F));
        drawTableRow(
            canvas, row,
            {trConfig(it.level.name), trConfig(it.rules.name), std::to_string(it.wins),
             std::to_string(it.losses),
             fmt::format("{}%", Tally{it.shots, it.hits}.accuracyPercent()),
             it.bestGame > 0 ? trPlural("{count} shot", "{count} shots", it.bestGame) : "–"},
            theme::body.sized(15));
    }
}

}  // namespace battleship
