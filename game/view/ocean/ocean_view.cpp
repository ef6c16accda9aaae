#include "game/view/ocean/ocean_view.hpp"

#include <algorithm>
#include <utility>

#include "game/view/ocean/contact_marker.hpp"
#include "game/view/ocean/ship_art.hpp"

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
    fog_.update(seconds, odds_ != nullptr ? CellSet{} : foggedCells(shown) - partedCells());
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
    const CellSet missed = fired - hits;
    const CellSet burning = hits - sunk - wrecked;
    const CellSet unlocated = sunk - wrecked;
    const CellSet notCleared = shown.seen.open() | shown.seen.land() | fired | wrecked;
    contacts_.clear();
    for (const Scan& contact : shown.seen.contacts())
        contacts_.push_back(contact.cells & shown.seen.open());
    for (Marks& marks : marks_) {
        marks.miss.follow(missed.contains(marks.cell), seconds);
        marks.cleared.follow(!notCleared.contains(marks.cell), seconds);
        // A fire drops quickly as the fog parts on its ship.
        marks.fire.follow(burning.contains(marks.cell),
                          wrecked.contains(marks.cell) ? 2 * seconds : seconds);
        marks.sunk.follow(unlocated.contains(marks.cell),
                          unlocated.contains(marks.cell) ? seconds : longEnoughToSettle);
        marks.latest.follow(std::ranges::count(shown.latest, marks.cell) > 0, seconds);
    }
}

std::vector<Blaze> OceanView::fires() const {
    std::vector<Blaze> fires;
    for (const Marks& marks : marks_) {
        float strength = marks.fire.value();
        // A sinking ship burns low, so that she can be seen, until the sea puts her out.
        for (const Vessel& vessel : vessels_) {
            if (vessel.depth.linear() > 0 && vessel.ship.berth.covers(marks.cell))
                strength = std::max(strength, 0.5F * progress(vessel.depth.linear(), 0.7F, 0.45F));
        }
        if (strength > 0) fires.push_back({marks.cell, strength});
    }
    return fires;
}

CellSet OceanView::partedCells() const {
    CellSet parted;
    for (const Vessel& vessel : vessels_) {
        const Berth& berth = vessel.ship.berth;
        if (vessel.depth.linear() > 0 && vessel.depth.linear() < 0.6F)
            parted |= CellSet::block(berth.origin + Cell{-1, -1}, berth.last() + Cell{1, 1});
    }
    return parted;
}

void OceanView::drawFog(Canvas& canvas, const BoardLayout& board, float time) const {
    fog_.draw(canvas, board, time);
    heat_.drawLights(canvas, board);
}

void OceanView::drawWater(Canvas& canvas, const BoardLayout& board, float time) const {
    islands_.draw(canvas, board, time);
    particles_.draw(canvas, board, Height::Glint);
    particles_.draw(canvas, board, Height::Surface);
    drawFirelight(canvas, board, fires(), time);
    drawFloatingMarks(canvas, board, time);
    drawVessels(canvas, board, time);
    particles_.draw(canvas, board, Height::Low);
    drawMarks(canvas, board, time);
    CellSet ships;
    for (const Vessel& vessel : vessels_) {
        if (vessel.presence.linear() > 0) ships |= vessel.ship.berth.cells();
    }
    heat_.drawFigures(canvas, board, ships);
}

void OceanView::drawContacts(Canvas& canvas, const BoardLayout& board, float time) const {
    for (const CellSet& contact : contacts_) {
        drawContact(canvas, board, contact, time);
        if (!heat_.isShown()) drawQuestionMarks(canvas, board, contact);
    }
}

void OceanView::drawAir(Canvas& canvas, const BoardLayout& board, float time) const {
    const std::vector<Blaze> burning = fires();
    {
        const Canvas::Outdoors outdoors(canvas);
        drawSmoke(canvas, board, burning, time);
    }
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
        // A sinking ship is lit by her own fires, and a wreck must stay as plain as a marker.
        const float firelit = progress(depth, 0, 0.1F) * progress(depth, 1, 0.6F);
        const Canvas::Outdoors outdoors(canvas, mix(0.25F, 0.15F, firelit));
        drawSinkingShip(canvas, owner_, shipClass, depth == 0 ? pose.riding(time) : pose, depth);
    }
}

void OceanView::drawFloatingMarks(Canvas& canvas, const BoardLayout& board, float time) const {
    const Canvas::Outdoors outdoors(canvas, 0.5F);
    for (const Marks& marks : marks_) {
        if (marks.miss.linear() == 0) continue;
        drawRipple(canvas, board.areaOf(marks.cell).centre(),
                   board.cellSize() * easeOut(marks.miss.linear()), marks.cell, time);
    }
    for (const Blaze& fire : fires()) {
        const Canvas::Layer layer(canvas, fire.strength);
        drawFlotsam(canvas, board.areaOf(fire.cell).centre(), board.cellSize(), fire.cell);
    }
}

void OceanView::drawMarks(Canvas& canvas, const BoardLayout& board, float time) const {
    for (const Blaze& fire : fires()) {
        if (std::ranges::any_of(vessels_, [&](const Vessel& vessel) {
                return vessel.ship.berth.covers(fire.cell);
            }))
            drawScorch(canvas, board, fire);
    }
    const float size = board.cellSize();
    for (const Marks& marks : marks_) {
        const Vec2 at = board.areaOf(marks.cell).centre();
        const auto show = [&](float opacity, auto drawMarker) {
            if (opacity <= 0) return;
            const Canvas::Layer layer(canvas, opacity);
            drawMarker(canvas, at, size);
        };
        // The buoy bobs up as the spray falls.
        if (const float risen = progress(marks.miss.linear(), 0.5F, 1); risen > 0)
            drawBuoy(canvas, at, size * easeOvershoot(risen), marks.cell, time);
        show(marks.cleared.value(), drawClearedMarker);
        show(progress(marks.sunk.linear(), 0.3F, 0.5F), drawSunkMarker);
        show(marks.latest.value(), drawLatestMarker);
    }
}

}  // namespace battleship
