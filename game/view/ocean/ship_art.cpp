#include "game/view/ocean/ship_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include <fmt/format.h>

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
constexpr std::array<Drawing, 20> drawings{{
    {Hull::Patrol, 1},    {Hull::Destroyer, 2},  {Hull::Cruiser, 3},    {Hull::Battleship, 4},
    {Hull::Carrier, 5},   {Hull::Battleship, 6}, {Hull::Carrier, 8},    {Hull::Carrier, 12},
    {Hull::Carrier, 4},   {Hull::Carrier, 6},    {Hull::Battleship, 3}, {Hull::Battleship, 5},
    {Hull::Cruiser, 2},   {Hull::Cruiser, 4},    {Hull::Destroyer, 3},  {Hull::Destroyer, 4},
    {Hull::Submarine, 2}, {Hull::Submarine, 3},  {Hull::Submarine, 4},  {Hull::Patrol, 2},
}};

/// The colour of the hull at a share of the way from stern to bow.
using Shading = std::function<Colour(float)>;

std::string fileFor(Side side, const ShipClass& ship) {
    return fmt::format("ships/{}/{}", side == Side::Blue ? "blue" : "red", drawingOf(ship));
}

void drawHull(Canvas& canvas, const std::string& file, const ShipPose& pose, Vec2 sizeInCells,
              const Shading& shading, int slices = 1) {
    const Vec2 heading = Vec2::towards(pose.angle);
    // A ship that heads down is mirrored, which keeps its painted light at the top left.
    const float mirror = pose.angle > pi / 4 ? -1.0F : 1.0F;
    const Vec2 along = heading * (sizeInCells.x * pose.cellSize);
    const Vec2 across = heading.perpendicular() * (sizeInCells.y * pose.cellSize * mirror);
    const auto vertex = [&](int slice, float v) {
        const float u = toFloat(slice) / toFloat(slices);
        return Vertex{pose.centre + along * (u - 0.5F) + across * (v - 0.5F), shading(u), {u, v}};
    };
    std::vector<Vertex> triangles;
    for (int slice = 0; slice < slices; ++slice) {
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
             plain(theme::white.faded(0.65F * strength * (1 - pose.lift))));
    drawHull(canvas, file, shadow, {length, 1}, plain(theme::abyss.faded(0.58F * strength)));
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
    const std::string file = fileFor(side, ship);
    const float length = toFloat(ship.length);
    drawHull(canvas, file + "-wreck", pose, {length, 1},
             plain(Colour{0.74F, 0.84F, 0.88F}.faded(progress(depth, 0.65F, 1))));
    if (depth >= 1) return;

    const float list = easeInOut(progress(depth, 0.1F, 0.9F));
    ShipPose listing = pose;
    listing.angle += 0.62F / (length + 1) * list;
    drawWaterline(canvas, file, listing, length, 1 - progress(depth, 0.45F, 0.8F));
    // She goes down by the stern, so the water climbs along the hull.
    const auto drowning = [&](float share) {
        const float under = progress(depth, 0.36F + 0.4F * share, 0.6F + 0.4F * share);
        return mix(theme::white, theme::deepSea, std::min(1.0F, under * 1.5F))
            .faded(1 - under * under);
    };
    const Vec2 size{length * (1 - 0.06F * list), 1 - 0.35F * list};
    const float charred = 0.8F * progress(depth, 0.08F, 0.35F);
    drawHull(canvas, file, listing, size, drowning, 10);
    drawHull(
        canvas, file + "-wreck", listing, size,
        [&](float share) { return drowning(share).faded(charred); }, 10);
}

void drawShipProfile(Canvas& canvas, const ShipClass& ship, const Rect& area, Colour colour) {
    const float cellSize = std::min(area.height, area.width / toFloat(ship.length));
    const std::string file = "ships/outline/" + drawingOf(ship);
    drawSprite(canvas, {{file}, 1, 1, {0.5F, 1}},
               {area.at(0.5F, 1), {cellSize * toFloat(ship.length), cellSize}, colour});
}

}  // namespace battleship
