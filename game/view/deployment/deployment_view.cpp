#include "game/view/deployment/deployment_view.hpp"

#include <algorithm>

#include "engine/rules/cell_set.hpp"
#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/effects/bursts.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/ocean/sea.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/paint/weapon_art.hpp"

namespace battleship {
namespace {

constexpr float dockTitleHeight = 22;
constexpr float pierWidth = 6;
constexpr float glideSeconds = 0.14F;

bool isSettled(const ShipPose& pose, const ShipPose& wanted) {
    return (pose.centre - wanted.centre).length() < 8 && pose.lift < 0.5F;
}

}  // namespace

DeploymentView::DeploymentView(const FleetEditor& editor, const layout::Deployment& layout)
    : editor_(editor), layout_(layout), poses_(draft_.ships().size()) {}

void DeploymentView::settle() {
    for (std::size_t ship = 0; ship < poses_.size(); ++ship) poses_[ship] = wantedPose(ship);
}

Rect DeploymentView::basin() const {
    return layout_.dock.bottomPart(layout_.dock.height - dockTitleHeight);
}

Rect DeploymentView::slipOf(std::size_t ship) const {
    const int count = static_cast<int>(draft_.ships().size());
    const int columns = isCrowded() ? 2 : 1;
    const int rows = std::max(4, (count + columns - 1) / columns);
    const int index = static_cast<int>(ship);
    return basin().column(index / rows, columns, pierWidth).row(index % rows, rows, pierWidth);
}

Rect DeploymentView::waterOf(std::size_t ship) const {
    const Rect slip = slipOf(ship).inset(10, 2);
    return isCrowded() ? slip.bottomPart(slip.height - 24) : slip.rightPart(slip.width - 142);
}

ShipPose DeploymentView::dockedPose(std::size_t ship) const {
    int longest = 1;
    for (const ShipClass& each : draft_.ships()) longest = std::max(longest, each.length);
    const Rect water = waterOf(ship);
    const float cellSize = std::min({54.0F, water.height, water.width / toFloat(longest)});
    return {{water.x + cellSize * toFloat(draft_.ships()[ship].length) / 2, water.centre().y},
            cellSize};
}

ShipPose DeploymentView::wantedPose(std::size_t ship) const {
    if (!isHeld(ship))
        return draft_.berthOf(ship) ? ShipPose::on(board_, *draft_.berthOf(ship))
                                    : dockedPose(ship);
    if (const auto cell = cursor_.cell()) {
        ShipPose pose = ShipPose::on(board_, draft_.berthUnder(*cell));
        pose.lift = 1;
        return pose;
    }
    const FleetDraft::Held& held = *draft_.held();
    const float angle = held.axis == Axis::Down ? pi / 2 : 0;
    const float gripToMiddle = toFloat(draft_.ships()[ship].length - 1) / 2 - toFloat(held.grip);
    return {editor_.pointer() + Vec2::towards(angle) * (gripToMiddle * board_.cellSize()),
            board_.cellSize(), angle, 1};
}

std::optional<FleetEditor::Slip> DeploymentView::slipAt(Vec2 point) const {
    for (std::size_t ship = 0; ship < poses_.size(); ++ship) {
        if (!slipOf(ship).contains(point)) continue;
        const ShipPose pose = dockedPose(ship);
        const float fromMiddle = (point.x - pose.centre.x) / pose.cellSize;
        return {{ship, static_cast<int>(fromMiddle + toFloat(draft_.ships()[ship].length) / 2)}};
    }
    return std::nullopt;
}

void DeploymentView::update(float seconds) {
    time_.advance(seconds);
    particles_.update(seconds);
    for (std::size_t ship = 0; ship < poses_.size(); ++ship) {
        const float share = closingShare(seconds, isHeld(ship) ? glideSeconds : 2 * glideSeconds);
        const ShipPose wanted = wantedPose(ship);
        ShipPose& pose = poses_[ship];
        const bool wasSettled = isSettled(pose, wanted);
        pose = {mix(pose.centre, wanted.centre, share), mix(pose.cellSize, wanted.cellSize, share),
                mix(pose.angle, wanted.angle, share), mix(pose.lift, wanted.lift, share)};
        if (!wasSettled && isSettled(pose, wanted) && !isHeld(ship) && draft_.berthOf(ship)) {
            Bursts(particles_, random_, false).shipSetDown(*draft_.berthOf(ship));
        }
    }
}

std::string DeploymentView::advice() const {
    const bool byKeyboard = cursor_.byKeyboard();

    if (!cursor_.typed().empty())
        return tr("Typed: {cell}. Press Enter to place the ship there.", cursor_.typed());
    if (draft_.held()) {
        return byKeyboard ? tr("Arrows move the ship, R turns it and Enter sets it down.")
                          : tr("Set her down on the grid. Right-click, the wheel or R turns her.");
    }
    if (draft_.complete())
        return tr(
            "All on station. Drag a ship to move her, right-click to turn her, or press Confirm.");
    return byKeyboard ? tr("Press Enter to take up a ship, or S to place them all at random.")
                      : tr("Drag each ship onto the grid, and right-click to turn her. Or let "
                           "Shuffle place them all.");
}

void DeploymentView::draw(Canvas& canvas, Notation notation, const std::string& news) const {
    const BoardLook look{theme::sides[side_], draft_.held() ? 1.0F : 0.4F, notation,
                         cursor_.cell()};
    drawGrid(canvas, board_, look);
    islands_.draw(canvas, board_, time_.seconds());
    particles_.draw(canvas, board_, Height::Surface);
    drawFrame(canvas, board_, look);
    drawPreview(canvas);

    drawPanel(canvas, layout_.console);
    drawScrews(canvas, layout_.console.inset(9));
    drawSectionTitle(canvas, tr("Dock"), layout_.dock.topLeft() + Vec2{0, 7}, layout_.dock.width,
                     theme::foam);
    for (std::size_t ship = 0; ship < poses_.size(); ++ship) drawDockSlip(canvas, ship);
    for (std::size_t ship = 0; ship < poses_.size(); ++ship) {
        if (!isHeld(ship))
            drawShip(canvas, side_, draft_.ships()[ship], poses_[ship].riding(time_.seconds()));
    }

    const bool refused = !editor_.lastDrop() && !draft_.held();
    std::string words = news.empty() ? advice() : news;
    if (refused) words = sentence(describe(editor_.lastDrop().error(), notation));
    drawSlip(canvas, layout_.advice, words, refused ? theme::inks.red : theme::ink);
}

void DeploymentView::drawDockSlip(Canvas& canvas, std::size_t ship) const {
    const Rect slip = slipOf(ship);
    const ShipClass& shipClass = draft_.ships()[ship];
    const bool docked = !draft_.berthOf(ship) && !isHeld(ship);
    const bool hovered =
        !draft_.held() && !cursor_.byKeyboard() && slip.contains(editor_.pointer());
    const Rect water = canvas.viewport().snapped(isCrowded() ? slip.bottomPart(slip.height - 22)
                                                             : slip.rightPart(slip.width - 124));
    drawKey(canvas, slip, docked ? theme::keyPaint(hovered ? 1 : 0) : theme::slate.dimmed(0.72F));
    const float dockedLight = hovered ? 0.85F : 0.68F;
    drawCalmWater(canvas, water.inset(3), docked ? dockedLight : 0.34F, time_.seconds());
    strokeRounded(canvas, water.inset(2), 1, theme::abyss.faded(0.8F));

    const ShipPose pose = dockedPose(ship);
    const Rect hull = Rect::around(pose.centre, Vec2{toFloat(shipClass.length), 1} * pose.cellSize);
    const TextStyle name =
        theme::label.sized(isCrowded() ? 13 : 15).in(docked ? theme::foam : theme::mist);
    const std::string title = trConfig(shipClass.name);
    const std::string cells = trPlural("{count} cell", "{count} cells", shipClass.length);
    const TextStyle size = theme::note.sized(13);
    if (isCrowded()) {
        const bool longName = canvas.widthOf(title, name) > slip.width - 76;
        drawFitted(canvas, title, slip.topLeft() + Vec2{10, 12}, slip.width - 38, name);
        canvas.text(longName ? std::to_string(shipClass.length) : cells,
                    slip.at(1, 0) + Vec2{-10, 12}, size.aligned(Align::Right));
    } else {
        const bool armed =
            std::ranges::count(draft_.rules().weapons[side_], shipClass.id, &Weapon::ship) > 0;
        const Vec2 middle = slip.at(0, 0.5F) + Vec2{10, armed ? -9.0F : 0};
        const float room = 110;
        drawInside(canvas, title, {middle.x, middle.y - 25, room, 32}, name);
        canvas.text(cells, middle + Vec2{0, armed ? 8.0F : 10}, size);
        drawWeaponCarried(canvas, {middle.x, middle.y + 17, room, 16}, draft_.rules(), side_,
                          shipClass);
    }
    if (docked) return;
    drawShipProfile(canvas, shipClass, hull.inset(0, pose.cellSize * 0.2F).moved({0, -2}),
                    theme::sides[side_].faded(0.6F));
    if (!isHeld(ship))
        drawPencil(canvas, PencilMark::Tick,
                   Rect::around(waterOf(ship).at(1, 0.5F) - Vec2{12, 0}, {26, 26}), theme::good);
}

void DeploymentView::drawPreview(Canvas& canvas) const {
    if (draft_.held()) {
        for (const Cell taken : draft_.keepClear().cells())
            fillRect(canvas, board_.areaOf(taken), theme::abyss.faded(0.4F));
    }
    const auto cell = cursor_.cell();
    if (!cell) return;
    if (draft_.held()) {
        const Colour verdict = draft_.checkDrop(*cell) ? theme::good : theme::sides.red;
        const CellSet cells = draft_.berthUnder(*cell).cells() & CellSet::wholeOf(board_.grid());
        for (const Cell covered : cells.cells()) {
            fillRounded(canvas, board_.areaOf(covered).inset(1), 3, verdict.faded(0.45F));
            strokeRounded(canvas, board_.areaOf(covered).inset(1), 3, verdict);
        }
    } else if (const auto ship = draft_.shipAt(*cell)) {
        drawBrackets(canvas, board_.areaOf(*draft_.berthOf(*ship)), 12, theme::brightBrass, 2);
    } else if (cursor_.byKeyboard()) {
        drawBrackets(canvas, board_.areaOf(*cell), 12, theme::brightBrass, 2);
    }
}

void DeploymentView::drawHand(Canvas& canvas, Notation notation) const {
    if (!draft_.held()) return;
    const std::size_t ship = draft_.held()->ship;
    const Ruling legal = cursor_.cell() ? draft_.checkDrop(*cursor_.cell()) : Ruling();
    {
        const Canvas::Layer ghost(canvas, legal ? 1 : 0.7F);
        drawShip(canvas, side_, draft_.ships()[ship], poses_[ship]);
    }
    if (legal) return;
    const Rect area = board_.areaOf(draft_.berthUnder(*cursor_.cell()));
    const bool troubleAbove = board_.areaOf(legal.error().cell).y < area.y - 1;
    fillRounded(canvas, area, 3, theme::sides.red.faded(0.25F));
    strokeRounded(canvas, area, 3, theme::sides.red, 2);
    drawTag(canvas, sentence(describe(legal.error(), notation)),
            troubleAbove ? area.at(0.5F, 1) + Vec2{0, 20} : area.at(0.5F, 0) - Vec2{0, 20},
            theme::bad);
}

}  // namespace battleship
