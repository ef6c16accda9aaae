#include "game/view/ocean/ship_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include <fmt/format.h>

#include "game/present/playback/spectacle.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

struct Drawing {
    Hull hull;
    int length;
};

/// Among those of one length, the first is used for a ship of any hull.
constexpr std::array<Drawing, 23> drawings{{
    {Hull::Patrol, 1},    {Hull::Destroyer, 2},  {Hull::Cruiser, 3},    {Hull::Battleship, 4},
    {Hull::Carrier, 5},   {Hull::Battleship, 6}, {Hull::Carrier, 8},    {Hull::Carrier, 12},
    {Hull::Carrier, 4},   {Hull::Carrier, 6},    {Hull::Battleship, 3}, {Hull::Battleship, 5},
    {Hull::Cruiser, 2},   {Hull::Cruiser, 4},    {Hull::Destroyer, 3},  {Hull::Destroyer, 4},
    {Hull::Submarine, 2}, {Hull::Submarine, 3},  {Hull::Submarine, 4},  {Hull::Patrol, 2},
    {Hull::Transport, 2}, {Hull::Transport, 3},  {Hull::Transport, 4},
}};

/// The colour of the hull at a share of the way from stern to bow.
using Shading = std::function<Colour(float)>;

std::string fileFor(Side side, const ShipClass& ship) {
    return fmt::format("ships/{}/{}", side == Side::Blue ? "blue" : "red", drawingOf(ship));
}

/// A length of hull, as shares of the way from stern to bow.
struct HullPart {
    float from = 0;
    float to = 1;
    int slices = 1;
};

void drawHull(Canvas& canvas, const std::string& file, const ShipPose& pose, Vec2 sizeInCells,
              const Shading& shading, const HullPart& part = {}) {
    const Vec2 heading = Vec2::towards(pose.angle);
    // A ship that heads down is mirrored, which keeps its painted light at the top left.
    const float mirror = pose.angle > pi / 4 ? -1.0F : 1.0F;
    const Vec2 along = heading * (sizeInCells.x * pose.cellSize);
    const Vec2 across = heading.perpendicular() * (sizeInCells.y * pose.cellSize * mirror);
    const auto vertex = [&](int slice, float v) {
        const float u = mix(part.from, part.to, toFloat(slice) / toFloat(part.slices));
        return Vertex{pose.centre + along * (u - 0.5F) + across * (v - 0.5F), shading(u), {u, v}};
    };
    std::vector<Vertex> triangles;
    for (int slice = 0; slice < part.slices; ++slice) {
        addQuad(triangles,
                {vertex(slice, 0), vertex(slice + 1, 0), vertex(slice + 1, 1), vertex(slice, 1)});
    }
    canvas.fill(triangles, {file}, Blend::Normal);
}

Shading plain(Colour colour) {
    return [colour](float) { return colour; };
}

void drawWaterline(Canvas& canvas, const std::string& file, const ShipPose& pose, float length,
                   float strength) {
    ShipPose shadow = pose;
    shadow.centre += Vec2{0.07F, 0.09F} * (pose.cellSize * (1 + 2 * pose.lift));
    drawHull(canvas, file + "-foam", pose, {length + 0.5F, 1.5F},
             plain(theme::white.faded(strength * (1 - pose.lift))));
    drawHull(canvas, file, shadow, {length, 1}, plain(theme::abyss.faded(0.58F * strength)));
}

/// Clear shallows, outlined as on a plot, which show a dark wreck and her cells in any light.
void drawWreckSite(Canvas& canvas, const ShipPose& pose, float length, float settled) {
    const Vec2 cells = pose.angle > pi / 4 ? Vec2{1, length} : Vec2{length, 1};
    const Rect grave =
        Rect::around(pose.centre, cells * pose.cellSize).inset(0.05F * pose.cellSize);
    const float radius = 0.1F * pose.cellSize;
    const Canvas::Layer layer(canvas, settled);
    const Canvas::Outdoors outdoors(canvas, 0.5F);
    fillRounded(canvas, grave, radius, Colour::hex(0x6CC0DC).faded(0.42F));
    const Canvas::Outdoors ownLight(canvas, 0);
    strokeRounded(canvas, grave, radius, Colour::hex(0xF0503A),
                  std::max(1.5F, 0.045F * pose.cellSize));
}

/// Moves one half of a broken ship: it swings about the break, and draws away from the other.
ShipPose swung(const ShipPose& whole, float length, const HullPart& half, float parted) {
    const float side = half.from == 0 ? -1.0F : 1.0F;
    const float sag = std::min(0.13F, 0.04F * length) * parted;
    const Vec2 heading = Vec2::towards(whole.angle);
    const float toBreak = (breakingPoint - 0.5F) * length;
    const Vec2 hinge =
        heading * (toBreak + side * 0.035F * parted) + heading.perpendicular() * (0.8F * sag);
    ShipPose pose = whole;
    pose.angle -= side * 1.6F * sag / ((half.to - half.from) * length);
    pose.centre += (hinge - Vec2::towards(pose.angle) * toBreak) * whole.cellSize;
    return pose;
}

/// `broken` runs from 0 as her back breaks to 1 on the bottom.
void drawBrokenHalf(Canvas& canvas, const std::string& file, const ShipPose& whole, float length,
                    const HullPart& half, float broken) {
    // The blast throws the halves wide, and they close a little as they settle.
    const float parted =
        1.7F * easeOut(progress(broken, 0, 0.4F)) - 0.7F * easeInOut(progress(broken, 0.4F, 1));
    const Vec2 size = Vec2{length, 1} * mix(1, 0.95F, easeInOut(broken));
    const ShipPose pose = swung(whole, size.x, half, parted);
    // The sea comes in at the break, and climbs to the bow and the stern.
    const auto under = [&](float share) {
        const float out = std::abs(share - breakingPoint) / (half.to - half.from);
        return progress(broken, 0.05F + 0.6F * out, 0.3F + 0.6F * out);
    };
    drawHull(canvas, file + "-wreck", pose, size, plain({0.95F, 0.64F, 0.6F}), half);
    if (broken >= 1) return;
    drawHull(
        canvas, file, pose, size,
        [&](float share) {
            return mix(theme::white, Colour::hex(0x58B8C0), under(share)).faded(1 - under(share));
        },
        {half.from, half.to, 8});
}

}  // namespace

ShipPose ShipPose::on(const BoardLayout& board, const Berth& berth) {
    return {board.areaOf(berth).centre(), board.cellSize(), berth.axis == Axis::Down ? pi / 2 : 0};
}

ShipPose ShipPose::riding(float time) const {
    const float phase = time * 1.1F + centre.x * 0.011F + centre.y * 0.017F;
    const Vec2 drift = Vec2{0.6F * std::sin(phase * 0.7F), std::sin(phase)} * (cellSize * 0.018F);
    return {centre + drift, cellSize, angle + 0.006F * std::sin(phase * 0.83F + 1), lift};
}

std::string drawingOf(const ShipClass& ship) {
    const auto misfit = [&](const Drawing& drawing) {
        const float stretch = std::abs(std::log(toFloat(ship.length) / toFloat(drawing.length)));
        return stretch + (drawing.hull == ship.hull ? 0 : 0.45F);
    };
    const Drawing& best = *std::ranges::min_element(drawings, {}, misfit);
    return fmt::format("{}-{}", hullIds[static_cast<std::size_t>(best.hull)], best.length);
}

void drawShip(Canvas& canvas, Side side, const ShipClass& ship, const ShipPose& pose) {
    const std::string file = fileFor(side, ship);
    drawWaterline(canvas, file, pose, toFloat(ship.length), 1);
    drawHull(canvas, file, pose, Vec2{toFloat(ship.length), 1} * (1 + 0.04F * pose.lift),
             plain(theme::white));
}

void drawSinkingShip(Canvas& canvas, Side side, const ShipClass& ship, const ShipPose& pose,
                     float depth) {
    const float broken = progress(depth, breakUpSeconds / founderingSeconds, 1);
    if (broken <= 0) return drawShip(canvas, side, ship, pose);

    const std::string file = fileFor(side, ship);
    const float length = toFloat(ship.length);
    drawWreckSite(canvas, pose, length, progress(broken, 0.45F, 1));
    if (broken < 0.2F) drawWaterline(canvas, file, pose, length, 1 - broken / 0.2F);
    for (const HullPart& half : {HullPart{0, breakingPoint}, HullPart{breakingPoint, 1}})
        drawBrokenHalf(canvas, file, pose, length, half, broken);
}

void drawShipProfile(Canvas& canvas, const ShipClass& ship, const Rect& area, Colour colour) {
    const float cellSize = std::min(area.height, area.width / toFloat(ship.length));
    const std::string file = "ships/outline/" + drawingOf(ship);
    drawSprite(canvas, {{file}, 1, 1, {0.5F, 1}},
               {area.at(0.5F, 1), {cellSize * toFloat(ship.length), cellSize}, colour});
}

}  // namespace battleship
