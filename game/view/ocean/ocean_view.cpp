#include "game/view/ocean/ocean_view.hpp"

#include <algorithm>
#include <utility>

#include "game/view/effects/sonar_sweep.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float longEnoughToSettle = 10;

CellSet foggedCells(const ShownOcean& shown) {
    return shown.fleet.empty() ? shown.seen.open() : CellSet{};
}

bool holds(const Fleet& fleet, const Ship& ship) {
    return std::ranges::find(fleet, ship) != fleet.end();
}

}  // namespace

OceanView::OceanView(Side owner, const ShownOcean& shown)
    : owner_(owner),
      classes_(shown.seen.rules().fleets[owner]),
      fog_(shown.seen.rules().grid, foggedCells(shown)),
      islands_(shown.seen.rules().grid, shown.seen.land()) {
    for (const Cell cell : CellSet::wholeOf(shown.seen.rules().grid).cells())
        marks_.push_back({cell});
    settle(shown);
}

void OceanView::settle(const ShownOcean& shown) {
    updateVessels(longEnoughToSettle, shown);
    updateMarks(longEnoughToSettle, shown);
    particles_.update(longEnoughToSettle);
}

void OceanView::update(float seconds, const ShownOcean& shown) {
    fog_.update(seconds, odds_ != nullptr ? CellSet{} : foggedCells(shown));
    heat_.update(seconds, std::exchange(odds_, nullptr), shown.seen);
    updateVessels(seconds, shown);
    updateMarks(seconds, shown);
    particles_.update(seconds);
}

void OceanView::sink(const Ship& ship) {
    vesselOf(ship, false);
}

OceanView::Vessel& OceanView::vesselOf(const Ship& ship, bool wrecked) {
    for (Vessel& vessel : vessels_) {
        if (vessel.ship == ship) return vessel;
    }
    vessels_.push_back({ship});
    vessels_.back().depth.follow(wrecked, longEnoughToSettle);
    return vessels_.back();
}

void OceanView::updateVessels(float seconds, const ShownOcean& shown) {
    for (const Ship& ship : shown.wrecks) vesselOf(ship, true);
    for (const Ship& ship : shown.fleet) vesselOf(ship, false);
    for (Vessel& vessel : vessels_) {
        const bool wrecked = holds(shown.wrecks, vessel.ship);
        const bool present = wrecked || holds(shown.fleet, vessel.ship);
        vessel.presence.follow(present, seconds);
        if (present) vessel.depth.follow(wrecked, wrecked ? seconds : longEnoughToSettle);
    }
    if (seconds > 0)
        std::erase_if(vessels_, [](const Vessel& vessel) { return vessel.presence.linear() == 0; });
}

void OceanView::updateMarks(float seconds, const ShownOcean& shown) {
    CellSet fired;
    CellSet sunk;
    CellSet wrecked;
    for (const Shot& shot : shown.seen.shots()) {
        fired.insert(shot.cell);
        if (shot.sunk) sunk.insert(shot.cell);
    }
    for (const Ship& wreck : shown.wrecks) wrecked |= wreck.berth.cells();
    const CellSet& hits = shown.seen.hits();
    sunk |= wrecked & hits;
    const CellSet missed = fired - hits;
    const CellSet burning = hits - sunk;
    const CellSet notCleared = shown.seen.open() | shown.seen.land() | fired | wrecked;
    contacts_.clear();
    for (const Scan& contact : shown.seen.contacts())
        contacts_.push_back(contact.cells & shown.seen.open());
    for (Marks& marks : marks_) {
        marks.miss.follow(missed.contains(marks.cell), seconds);
        marks.cleared.follow(!notCleared.contains(marks.cell), seconds);
        // A fire catches quickly, and dies slowly as its ship goes under.
        marks.fire.follow(burning.contains(marks.cell),
                          burning.contains(marks.cell) ? seconds : seconds / 3.4F);
        marks.sunk.follow(sunk.contains(marks.cell),
                          sunk.contains(marks.cell) ? seconds : longEnoughToSettle);
        marks.latest.follow(std::ranges::count(shown.latest, marks.cell) > 0, seconds);
    }
}

std::vector<Blaze> OceanView::fires() const {
    std::vector<Blaze> fires;
    for (const Marks& marks : marks_) {
        if (marks.fire.linear() > 0) fires.push_back({marks.cell, marks.fire.value()});
    }
    return fires;
}

void OceanView::drawFog(Canvas& canvas, const BoardLayout& board, float time) const {
    fog_.draw(canvas, board, time);
    heat_.draw(canvas, board);
}

void OceanView::drawWater(Canvas& canvas, const BoardLayout& board, float time) const {
    islands_.draw(canvas, board, time);
    particles_.draw(canvas, board, Height::Surface);
    drawVessels(canvas, board, time);
    particles_.draw(canvas, board, Height::Low);
    drawMarks(canvas, board);
}

void OceanView::drawContacts(Canvas& canvas, const BoardLayout& board, float time) const {
    for (const CellSet& contact : contacts_) drawContact(canvas, board, contact, time);
}

void OceanView::drawAir(Canvas& canvas, const BoardLayout& board, float time) const {
    const std::vector<Blaze> burning = fires();
    drawSmoke(canvas, board, burning, time);
    drawFires(canvas, board, burning, time);
    particles_.draw(canvas, board, Height::Air);
    particles_.draw(canvas, board, Height::Light);
}

void OceanView::drawVessels(Canvas& canvas, const BoardLayout& board, float time) const {
    for (const Vessel& vessel : vessels_) {
        const Canvas::Layer layer(canvas, vessel.presence.value());
        const ShipPose pose = ShipPose::on(board, vessel.ship.berth);
        const ShipClass& shipClass = *std::ranges::find(classes_, vessel.ship.id, &ShipClass::id);
        const float depth = vessel.depth.linear();
        if (depth == 0) {
            drawShip(canvas, owner_, shipClass, pose.riding(time));
            continue;
        }
        const float spread = easeOut(progress(depth, 0.4F, 1));
        const Vec2 slick =
            Vec2{toFloat(vessel.ship.berth.length) + 0.6F, 1.7F} * (pose.cellSize * spread);
        drawSprite(canvas, sheets::oil,
                   {pose.centre, slick, theme::white.faded(0.5F * spread), pose.angle});
        drawSinkingShip(canvas, owner_, shipClass, pose, depth);
    }
}

void OceanView::drawMarks(Canvas& canvas, const BoardLayout& board) const {
    const float size = board.cellSize();
    for (const Marks& marks : marks_) {
        const Rect area = board.areaOf(marks.cell);
        const auto show = [&](float opacity, auto drawMarker) {
            if (opacity <= 0) return;
            const Canvas::Layer layer(canvas, opacity);
            drawMarker(canvas, area.centre(), size);
        };
        show(progress(marks.miss.linear(), 0.4F, 1), drawMissMarker);
        show(marks.cleared.value(), drawClearedMarker);
        show(marks.fire.value() * (1 - progress(marks.sunk.linear(), 0, 0.1F)), drawHitMarker);
        show(progress(marks.sunk.linear(), 0.85F, 1), drawSunkMarker);
        if (marks.latest.linear() > 0) {
            drawBrackets(canvas, area.inset(2), size * 0.22F,
                         theme::foam.faded(marks.latest.value()), 2);
        }
    }
}

}  // namespace battleship
