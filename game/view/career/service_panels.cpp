#include "game/view/career/service_panels.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/rules/tally.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/honours.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/career/medal_case.hpp"
#include "game/view/career/rank_plate.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawTableRow(Canvas& canvas, const Rect& row, const std::array<std::string, 6>& cells,
                  const TextStyle& style) {
    constexpr std::array edges{0.0F, 0.23F, 0.43F, 0.55F, 0.7F, 0.84F, 1.0F};
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const Rect cell{row.at(edges[column], 0).x, row.y,
                        row.width * (edges[column + 1] - edges[column]), row.height};
        drawInside(canvas, cells[column],
                   column < 2 ? cell : cell.rightPart(cell.width - theme::gap),
                   style.aligned(column < 2 ? Align::Left : Align::Right));
    }
}

}  // namespace

void drawRank(Canvas& canvas, const Rect& area, int merit) {
    const int rank = rankFor(merit);
    drawPaper(canvas, area, theme::manila);
    drawPaperClip(canvas, area.at(0, 0) + Vec2{26, 0});
    Rect ladder = area.inset(theme::wide, theme::pad);
    Rect held = area.width > area.height ? ladder.cutLeft(ladder.width / 2, theme::wide)
                                         : ladder.cutTop(220, theme::gap);
    drawCentredParagraph(canvas,
                         tr("Wins and new stars earn merit, and defeats cost some. High ranks take "
                            "wins over strong opponents."),
                         held.cutBottom(58), theme::note.sized(13).in(theme::ink).centred());
    drawCentredParagraph(canvas, meritInWords(merit), held.cutBottom(36),
                         theme::figures.in(theme::inks.blue).centred());
    const Rect bar = held.cutBottom(10);
    fillRect(canvas, bar, theme::ink.faded(0.18F));
    fillRect(canvas,
             bar.leftPart(bar.width * progress(toFloat(merit), toFloat(meritFor(rank)),
                                               toFloat(meritFor(rank + 1)))),
             theme::inks.blue);
    drawInside(canvas, upperCase(rankName(rank)), held.cutBottom(38),
               theme::title.sized(26).in(theme::ink).centred());
    const float board = std::min(held.height, 130.0F);
    drawShoulderBoard(canvas, Rect::around(held.centre(), {2 * board, board}), rank);

    for (int step = 0; step <= topRank; ++step) {
        Rect row = ladder.row(topRank - step, topRank + 1);
        drawRule(canvas, row.at(0, 0), row.at(1, 0), theme::ink.faded(0.18F));
        drawShoulderBoard(canvas, Rect::around(row.cutLeft(56, 10).centre(), {56, 28}), step,
                          theme::white.faded(step <= rank ? 1 : 0.5F));
        const Rect tick = Rect::around(row.cutRight(36).centre(), {36, 26});
        if (step > rank)
            drawInside(canvas, std::to_string(meritFor(step)), tick,
                       theme::note.in(theme::faintInk).aligned(Align::Right));
        drawInside(canvas, rankName(step), row,
                   theme::typed.in(step <= rank ? theme::ink : theme::faintInk));
        if (step == rank) drawPencil(canvas, PencilMark::Tick, tick.rightPart(26), theme::inks.red);
    }
}

void drawDistinctions(Canvas& canvas, const Rect& area, const ServiceRecord& service,
                      const Campaign& campaign) {
    drawPaper(canvas, area);
    Rect inside = area.inset(theme::pad, 10);
    const Rect lines = inside.cutRight(0.36F * inside.width, theme::pad);
    const std::array<std::array<std::string, 2>, 4> entries{
        {{tr("Medals"), tr("{held} of {most}", medalsWon(service), medalIds.size())},
         {tr("Campaign stars"),
          tr("{held} of {most}", service.campaign.starsIn(campaign), mostStarsIn(campaign))},
         {tr("Daily hunts"),
          std::to_string(std::ranges::count_if(
              service.hunts.results, [](const auto& day) { return day.second.finished(); }))},
         {tr("Best daily run"), std::to_string(service.hunts.longestStreak())}}};
    for (int line = 0; line < std::ssize(entries); ++line) {
        Rect row = lines.row(line, entries.size());
        drawRule(canvas, row.at(0, 1), row.at(1, 1), theme::inks.blue.faded(0.2F));
        drawInside(canvas, entries[line][1], row.cutRight(110),
                   theme::typed.sized(16).aligned(Align::Right));
        drawInside(canvas, entries[line][0], row, theme::note.in(theme::ink));
    }
    if (medalsWon(service) == 0)
        drawCentredParagraph(canvas, tr("Your medals will be pinned here."), inside,
                             theme::typed.in(theme::faintInk).centred());
    printMedalsWon(canvas, layout::centred(inside, {inside.width, 120}), service);
}

void drawRecentForm(Canvas& canvas, const Rect& area, std::span<const ServiceRecord::Game> games) {
    drawPaper(canvas, area);
    canvas.text(upperCase(tr("Recent form")), area.topLeft() + Vec2{theme::pad, 20},
                theme::caption.in(theme::ink));
    drawFitted(canvas, tr("The longer the bar, the better your aim. A pale one had help."),
               area.at(1, 0) + Vec2{-theme::pad, 20}, area.width - 180,
               theme::note.sized(13).in(theme::faintInk).aligned(Align::Right));
    Rect graph{area.x + theme::pad, area.y + 40, area.width - 2 * theme::pad, area.height - 52};
    const std::string won = trIn("battle", "Won");
    const std::string lost = trIn("battle", "Lost");
    const Rect labels = graph.cutLeft(
        std::max(canvas.widthOf(won, theme::note), canvas.widthOf(lost, theme::note)), theme::pad);
    canvas.text(won, labels.at(0, 0.25F), theme::note.in(theme::inks.blue));
    canvas.text(lost, labels.at(0, 0.75F), theme::note.in(theme::inks.red));
    for (int line = 0; line < ServiceRecord::mostRecent; ++line) {
        const Rect slot = graph.column(line, ServiceRecord::mostRecent, 5);
        fillRect(canvas, slot, theme::inks.blue.faded(0.06F));
    }
    drawRule(canvas, graph.at(0, 0.5F), graph.at(1, 0.5F), theme::ink);
    for (int index = 0; index < std::ssize(games); ++index) {
        const ServiceRecord::Game& game = games[index];
        const Rect slot = graph.column(index, ServiceRecord::mostRecent, 5);
        const float length =
            (slot.height / 2 - 2) * mix(0.12F, 1, progress(toFloat(game.accuracy), 0, 60));
        const Rect bar{slot.x, slot.centre().y + (game.won ? -2 - length : 2), slot.width, length};
        const Colour colour = game.won ? theme::inks.blue : theme::inks.red;
        fillRounded(canvas, bar, 2, colour.faded(game.hinted || game.seedChosen ? 0.4F : 1));
    }
}

void drawOpponents(Canvas& canvas, const Rect& area,
                   std::span<const ServiceRecord::OpponentStats> opponents, const Config& config) {
    drawPaper(canvas, area);
    const Rect table = area.inset(theme::pad, theme::gap);
    std::array headings{tr("Single battles"), tr("Rules"),    tr("Wins"),
                        tr("Losses"),         tr("Accuracy"), tr("Best game")};
    for (std::string& heading : headings) heading = upperCase(heading);
    drawTableRow(canvas, table.row(0, opponentsOnAPage + 1), headings,
                 theme::caption.in(theme::ink));
    for (int line = 1; line <= opponentsOnAPage; ++line) {
        const Rect row = table.row(line, opponentsOnAPage + 1);
        drawRule(canvas, row.at(0, 0), row.at(1, 0),
                 theme::inks.blue.faded(line == 1 ? 0.7F : 0.2F));
    }
    if (opponents.empty())
        drawInside(canvas, tr("Battles outside the campaign will be entered here."),
                   table.row(1, opponentsOnAPage + 1), theme::typed.in(theme::faintInk).centred());
    for (int index = 0; index < std::ssize(opponents); ++index) {
        const ServiceRecord::OpponentStats& it = opponents[index];
        const Rect row = table.row(index + 1, opponentsOnAPage + 1);
        const Level* level = config.findLevel(it.level.id);
        drawTableRow(
            canvas, row,
            {level != nullptr ? billingOf(*level) : trConfig(it.level.name),
             trConfig(it.rules.name), std::to_string(it.wins), std::to_string(it.losses),
             inPercent(Tally{it.shots, it.hits}.accuracyPercent()),
             it.bestGame > 0 ? trPlural("{count} shot", "{count} shots", it.bestGame) : "–"},
            theme::typed.sized(16));
    }
}

}  // namespace battleship
