#include "game/view/menus/rules_preview.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/rules/islands.hpp"
#include "engine/rules/random_fleet.hpp"
#include "game/language/translation.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void RulesPreview::show(Rules rules) {
    rules.name = "preview";
    if (rules == rules_) return;
    rules_ = std::move(rules);
    playable_ = checkPlayable(rules_);
    sample_.clear();
    islands_ = Islands(rules_.grid, {});
    if (!playable_) return;
    constexpr Seed sampleSeed = 0;
    const SharedRules charted = withIslandsDrawn(std::make_shared<const Rules>(rules_), sampleSeed);
    Random random(sampleSeed);
    sample_ = randomFleet(*charted, Side::Blue, random);
    islands_ = Islands(rules_.grid, charted->landOf(Side::Blue));
    water_ = rules_.grid.area() - charted->landOf(Side::Blue).size();
}

BoardLayout RulesPreview::boardIn(const Rect& area) const {
    return {rules_.grid, area.topPart(area.width)};
}

void RulesPreview::draw(Canvas& canvas, Rect area, const std::string& otherFault,
                        float time) const {
    const BoardLayout board = boardIn(area);
    area.cutTop(area.width, theme::gap);
    const BoardLook look{playable_ ? theme::sides.blue : theme::bad, playable_ ? 0.3F : 1};
    drawGrid(canvas, board, look);
    islands_.draw(canvas, board, time);
    for (const Ship& ship : sample_)
        drawShip(canvas, Side::Blue, rules_.classOf(Side::Blue, ship.id),
                 ShipPose::on(board, ship.berth).riding(time));
    if (!playable_) fillRect(canvas, board.water(), theme::abyss.faded(0.45F));
    drawFrame(canvas, board, look);

    area = area.topPart(std::min(area.height, 130.0F));
    drawPaper(canvas, area);
    Rect words = area.inset(theme::pad, theme::gap);
    if (playable_ && islandsOf(rules_) > 0)
        drawCentredParagraph(canvas, tr("New islands are drawn for each match."),
                             words.cutBottom(30), theme::note.in(theme::faintInk));
    const std::string fault = playable_ ? otherFault : sentence(playable_.error());
    const Colour colour = fault.empty() ? theme::inks.blue : theme::inks.red;
    drawIcon(canvas, fault.empty() ? "check" : "warning", words.cutLeft(28, 12).centre(), 28,
             colour);
    int cells = 0;
    for (const Ship& ship : sample_) cells += ship.berth.length;
    drawCentredParagraph(
        canvas,
        fault.empty()
            ? tr("The fleet fits. It covers {cells} of {water} cells of water.", cells, water_)
            : fault,
        words, theme::printed.in(fault.empty() ? theme::ink : colour));
}

}  // namespace battleship
