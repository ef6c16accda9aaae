#include "game/scenes/match/series_games.hpp"

#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/analysis/game_card.hpp"
#include "game/view/widgets/index_card.hpp"

namespace battleship {

void addGameCards(Context& context, Controls& controls, const Rect& row,
                  std::span<const Record> games) {
    const int count = static_cast<int>(games.size());
    const Rect used = layout::centred(row, {(2 * row.height + 170) * toFloat(count), row.height});
    for (int index = 0; index < count; ++index) {
        const Record& game = games[index];
        const auto print = [card = GameCard(game, index + 1, context.config.levels)](
                               Canvas& canvas, const Rect& sheet) { card.print(canvas, sheet); };
        controls
            .add<IndexCard>("game-" + std::to_string(index + 1),
                            used.column(index, count, theme::gap), print,
                            [&context, game] { context.stack.push(replayScene(context, game)); })
            .withTip(tr("Watch this game again"));
    }
}

}  // namespace battleship
