#include "game/view/tournament/tournament_card.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/view/menus/stored_card.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

bool isOut(const Tournament& tournament, const Level& entrant) {
    for (std::size_t tie = 0; tie < tournament.ties.size(); ++tie) {
        const auto winner = tournament.winnerOf(tie);
        if (winner && tournament.entrantIn({tie, opponent(*winner)}) == &entrant) return true;
    }
    return false;
}

}  // namespace

void printTournamentCard(Canvas& canvas, const Rect& sheet, const Tournament& tournament) {
    Rect rest = sheet.inset(14, 10);
    Rect head = rest.cutTop(50, 4);
    drawSprite(canvas, sheets::trophy, {head.cutLeft(50, theme::gap).centre(), {50, 50}});
    printCardHead(canvas, head, tr("Tournament"), theme::faintInk, standingOf(tournament));
    printCardFoot(canvas, rest.cutBottom(32, 4), termsOf(tournament));

    const int count = static_cast<int>(tournament.entrants.size());
    const layout::Tiles tiles(rest, count, 1, theme::gap);
    for (int place = 0; place < count; ++place) {
        const Level& entrant = tournament.entrants[place];
        const float size = std::min(tiles[place].width, tiles[place].height);
        drawSprite(canvas, {{emblemSprite(entrant)}},
                   {tiles[place].centre(),
                    {size, size},
                    theme::white.faded(isOut(tournament, entrant) ? 0.25F : 1)});
    }
}

}  // namespace battleship
