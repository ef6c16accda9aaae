#include "game/view/ocean/small_chart.hpp"

#include <utility>

#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawStillWater(Canvas& canvas, const BoardLayout& board, Side side, bool fleetHidden) {
    const Rect& water = board.water();
    // Waters whose fleet is still hidden are grey, as under fog.
    const Colour sea = Colour::hex(fleetHidden ? 0x4B5F6B : 0x15506B);
    fillDown(canvas, water, sea, sea.dimmed(0.66F));
    strokeRounded(canvas, water.inset(-2), 1, theme::inks[side], 2);
    const Colour line = theme::foam.faded(0.1F);
    for (int x = 1; x < board.grid().width; ++x) {
        const float share = toFloat(x) / toFloat(board.grid().width);
        drawRule(canvas, water.at(share, 0), water.at(share, 1), line);
    }
    for (int y = 1; y < board.grid().height; ++y) {
        const float share = toFloat(y) / toFloat(board.grid().height);
        drawRule(canvas, water.at(0, share), water.at(1, share), line);
    }
}

void drawShotDot(Canvas& canvas, const BoardLayout& board, const Shot& shot) {
    const Vec2 at = board.areaOf(shot.cell).centre();
    const float size = board.cellSize();
    if (!shot.struck()) return fillDisc(canvas, at, 0.1F * size, theme::foam.faded(0.45F));
    fillDisc(canvas, at, 0.28F * size, theme::abyss.faded(0.7F));
    fillDisc(canvas, at, 0.21F * size, theme::fire);
}

/// At this size a wreck's own picture would be a smudge.
void drawPlottedWreck(Canvas& canvas, const BoardLayout& board, const Berth& berth) {
    const float size = board.cellSize();
    const Rect hull = board.areaOf(berth).inset(0.14F * size);
    fillRounded(canvas, hull, 0.36F * size, theme::abyss.faded(0.6F));
    for (int index = 0; index < berth.length; ++index)
        drawIcon(canvas, "close", board.areaOf(berth.at(index)).centre(), 0.62F * size,
                 theme::fire.faded(0.8F));
}

}  // namespace

SmallChart::SmallChart(ShownOcean ocean)
    : ocean_(std::move(ocean)), islands_(ocean_.seen.rules().grid, ocean_.seen.land()) {}

SmallChart::SmallChart(const SharedRules& rules, Side side, const Fleet& fleet)
    : SmallChart(ShownOcean{{rules, side}, fleet}) {}

BoardLayout SmallChart::boardIn(const Rect& area) const {
    constexpr float label = BoardLayout::labelMargin;
    constexpr float both = label + BoardLayout::plainMargin;
    // The margins for coordinates fall outside, and are never drawn.
    const Rect water = area.inset(2);
    return {ocean_.seen.rules().grid,
            {water.x - label, water.y - label, water.width + both, water.height + both}};
}

void SmallChart::draw(Canvas& canvas, const Rect& area) const {
    const Rules& rules = ocean_.seen.rules();
    const Side side = ocean_.seen.target();
    const BoardLayout board = boardIn(area);
    // It is a picture on a card, which the weather outside does not darken.
    const Daylight outside = canvas.daylight();
    canvas.setDaylight({});
    drawStillWater(canvas, board, side, ocean_.fleet.empty());
    islands_.draw(canvas, board, 0);
    for (const Ship& ship : ocean_.fleet.empty() ? ocean_.wrecks : ocean_.fleet) {
        if (ocean_.wreckAt(ship.berth.origin) != nullptr)
            drawPlottedWreck(canvas, board, ship.berth);
        else
            drawShip(canvas, side, rules.classOf(side, ship.id), ShipPose::on(board, ship.berth));
    }
    for (const Shot& shot : ocean_.seen.shots()) {
        if (ocean_.wreckAt(shot.cell) == nullptr) drawShotDot(canvas, board, shot);
    }
    canvas.setDaylight(outside);
}

}  // namespace battleship
