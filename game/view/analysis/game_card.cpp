#include "game/view/analysis/game_card.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/story_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

ShownBattle endOf(const Record& game) {
    ShownBattle end(game, game.turns());
    end.showFleets(game.fleets);
    return end;
}

}  // namespace

GameCard::GameCard(const Record& game, int number, std::span<const Level> levels)
    : GameCard(game, number, levels, endOf(game)) {}

GameCard::GameCard(const Record& game, int number, std::span<const Level> levels,
                   const ShownBattle& end)
    : number_(upperCase(tr("Game {number}", number))),
      winner_(game.winner().value()),
      winnersName_(namesInCommentary(nameplatesOf(levels, game.setup))[winner_]),
      length_(game.forfeit ? tr("By forfeit") : lengthOf(game)),
      charts_{SmallChart(end.oceans.blue), SmallChart(end.oceans.red)} {}

void GameCard::print(Canvas& canvas, const Rect& sheet) const {
    constexpr float leastForWords = 92;
    fillRect(canvas, sheet.topPart(4), theme::inks[winner_]);
    Rect rest = sheet.inset(7, 5).moved({0, 2});
    if (rest.width >= 2 * rest.height + leastForWords) {
        charts_.blue.draw(canvas, rest.cutLeft(rest.height, theme::tight));
        charts_.red.draw(canvas, rest.cutRight(rest.height, theme::tight));
    } else if (rest.height > 120) {
        const Rect waters = rest.cutBottom(std::min(rest.height - 58, rest.width / 2));
        charts_.blue.draw(canvas, waters.column(0, 2, theme::tight));
        charts_.red.draw(canvas, waters.column(1, 2, theme::tight));
    }
    printWords(canvas, layout::centred(rest, {rest.width, 74}));
}

void GameCard::printWords(Canvas& canvas, Rect area) const {
    const float row = 0.3F * area.height;
    drawInside(canvas, number_, area.cutTop(row), theme::caption.in(theme::faintInk).centred());
    const Rect foot = area.cutBottom(row);
    const TextStyle small = theme::printed.sized(14).centred();
    const float width = std::min(canvas.widthOf(length_, small), foot.width - 18);
    drawIcon(canvas, "play", foot.centre() - Vec2{width / 2 + 3, 0}, 12, theme::ink);
    drawFitted(canvas, length_, foot.centre() + Vec2{8, 0}, width, small);
    drawInside(canvas, winnersName_, area,
               theme::label.sized(19).in(theme::inks[winner_]).centred());
}

}  // namespace battleship
