#include "game/view/menus/wake.hpp"

#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// The rows of the picture, which repeats along its length. A crest is thickest along its first
/// edge, and a churn along its middle. Each thins into the row after it.
enum class FoamBand { Crest, ThinCrest, Churn, ThinChurn, Bubbles };
constexpr float foamBands = 5;
constexpr Image foamImage{"sea/wake", true};
constexpr float foamCellsLong = 5.5F;
constexpr float foamCellsPerSecond = 0.42F;

/// A cut across a band of foam. Its edges are in cells from the keel.
struct FoamCut {
    float from;
    float to;
    float opacity;
};
/// The cut at a number of ship's lengths behind the stem.
using FoamShape = std::function<FoamCut(float)>;

Vec2 besideShip(const ShipPose& pose, const Waterline& hull, float astern, float abeam) {
    const Vec2 ahead = Vec2::towards(pose.angle) * pose.cellSize;
    return pose.centre + ahead * (hull.length * (0.5F - astern)) + ahead.perpendicular() * abeam;
}

float halfBeamAt(const Waterline& hull, float astern) {
    const float run = progress(astern, 0.66F, 1.05F);
    return hull.beam / 2 * std::sin(pi / 2 * progress(astern, 0, hull.entry)) *
           (1 - 0.55F * run * run);
}

/// Gathers bands of foam that stream past one ship.
struct Foam {
    const ShipPose& pose;
    const Waterline& hull;
    float time;
    std::vector<Vertex> triangles{};

    /// `side` is 1 for starboard and -1 for port.
    void add(FoamBand band, float side, float start, float end, const FoamShape& shape) {
        constexpr int slices = 28;
        const float row = toFloat(static_cast<int>(band));
        const float drift = std::fmod(time * foamCellsPerSecond / foamCellsLong, 1.0F);
        const float offset = 0.23F * side + 0.31F * hull.length + start - drift;
        const auto cutAt = [&](int slice) {
            // The slices are closest at the start, where the shape turns fastest.
            const float astern = mix(start, end, std::pow(toFloat(slice) / slices, 1.6F));
            const FoamCut cut = shape(astern);
            const Colour colour = Colour{}.faded(cut.opacity);
            const float u = astern * hull.length / foamCellsLong + offset;
            return std::array{
                Vertex{
                    besideShip(pose, hull, astern, side * cut.from), colour, {u, row / foamBands}},
                Vertex{besideShip(pose, hull, astern, side * cut.to),
                       colour,
                       {u, (row + 1) / foamBands}}};
        };
        auto fore = cutAt(0);
        for (int slice = 1; slice <= slices; ++slice) {
            const auto aft = cutAt(slice);
            addQuad(triangles, {fore[0], aft[0], aft[1], fore[1]});
            fore = aft;
        }
    }
};

/// It climbs the stem, then breaks outwards, with its lace trailing back to the hull.
void addBowWave(Foam& foam, float side) {
    const auto until = [&](float end) {
        return [&foam, end](float astern) {
            const float hull = halfBeamAt(foam.hull, std::min(astern, 0.66F));
            const float thrown =
                0.23F * std::sqrt(progress(astern, 0, 0.14F)) + 0.13F * astern * foam.hull.length;
            return FoamCut{hull + thrown, hull * 0.8F + 0.3F * thrown - 0.08F,
                           progress(astern, end, 0.3F * end)};
        };
    };
    foam.add(FoamBand::ThinCrest, side, 0, 1.45F, until(1.45F));
    foam.add(FoamBand::Crest, side, 0, 0.5F, until(0.5F));
}

void addWash(Foam& foam, float side) {
    foam.add(FoamBand::Crest, side, 0.01F, 1.3F, [&](float astern) {
        const float hull = halfBeamAt(foam.hull, astern);
        const float width = mix(0.14F, 0.3F, astern) * std::sqrt(progress(astern, 0, 0.08F));
        return FoamCut{hull - 0.07F, hull + width, 0.85F * progress(astern, 1.3F, 0.9F)};
    });
}

void addChurn(Foam& foam) {
    constexpr float screws = 0.9F;
    const auto until = [&](float end, float breadth) {
        return [&foam, end, breadth](float astern) {
            const float half =
                breadth * foam.hull.beam * (0.42F + 0.52F * std::sqrt(astern - 0.89F));
            const float left = progress(astern, end, 1);
            return FoamCut{-half, half, left * std::sqrt(left)};
        };
    };
    foam.add(FoamBand::Bubbles, 1, screws, 3, until(3, 1.25F));
    foam.add(FoamBand::ThinChurn, 1, screws, 2.7F, until(2.7F, 1));
    foam.add(FoamBand::Churn, 1, screws, 1.7F, until(1.7F, 1));
}

}  // namespace

void drawWake(Canvas& canvas, const ShipPose& pose, const Waterline& hull, float time) {
    Foam foam{pose, hull, time};
    addChurn(foam);
    for (const float side : {-1.0F, 1.0F}) {
        addBowWave(foam, side);
        addWash(foam, side);
    }
    const Canvas::Outdoors outdoors(canvas, 0.7F);
    canvas.fill(foam.triangles, foamImage, Blend::Normal);
}

}  // namespace battleship
