#include "game/platform/still_sea.hpp"

#include <cmath>
#include <vector>

#include "game/platform/convert.hpp"

namespace battleship {
namespace {

constexpr float unitsAcrossWaves = 900;

/// The colours follow sea.vert.
Colour bodyColour(const SeaVertex& vertex, const Water& water) {
    const Colour own = mix(water.deep, water.sheltered, vertex.shelter);
    const float path = water.sunPath * vertex.sunward * (1 - 0.3F * vertex.shelter);
    const Colour warmed = mix(mix(own, water.sheen, 0.3F * path), water.sun, 0.14F * path * path);
    return mix(warmed, water.sheen, 0.25F * water.mist).dimmed(vertex.brightness);
}

Colour waveColour(const SeaVertex& vertex, const Water& water) {
    const Colour sky = mix(water.sheen, water.foam, 0.6F * water.whitecaps * water.whitecaps);
    return mix(sky, water.sun, water.sunPath * vertex.sunward).dimmed(vertex.brightness);
}

/// From 0 to 1 across the picture. The swell carries each part of it round a small circle.
Vec2 placeInWaves(Vec2 at, float time) {
    const float drift = std::fmod(time * 4 / unitsAcrossWaves, 1.0F);
    const Vec2 sway = Vec2::towards(at.dot({0.011F, -0.017F}) - 0.8F * time) * 3.5F +
                      Vec2::towards(at.dot({0.019F, 0.008F}) - 1.1F * time) * 2;
    return (at + sway) / unitsAcrossWaves + Vec2{-drift, drift};
}

}  // namespace

float timeInBand(float top, float time) {
    constexpr float stepsPerSecond = 8;
    constexpr float unitsInASweep = 610;
    const float lead = top / unitsInASweep;
    return (std::floor(time * stepsPerSecond + lead) - lead) / stepsPerSecond;
}

void addFlatSea(TriangleQueue& queue, const Viewport& viewport,
                std::span<const SeaVertex> triangles, const Water& water) {
    queue.use(nullptr, sf::BlendNone);
    for (const SeaVertex& vertex : triangles)
        queue.add({toSfml(viewport.toPixels(vertex.at)), toSfml(bodyColour(vertex, water))});
}

void addStillWaves(TriangleQueue& queue, const Viewport& viewport, Textures& textures,
                   std::span<const SeaVertex> triangles, const Water& water, float time) {
    const auto addWaves = [&](Image image, float share) {
        // Both pictures are drawn only while the weather changes from one to the other.
        const sf::Texture* texture = share > 0 ? textures.find(image) : nullptr;
        if (texture == nullptr) return;
        queue.use(texture, premultipliedBlend());
        for (std::size_t index = 0; index < triangles.size(); ++index) {
            const SeaVertex& vertex = triangles[index];
            const float strength = share * (1 - 0.55F * vertex.shelter);
            const float moment = timeInBand(triangles[index - index % 3].at.y, time);
            queue.add({toSfml(viewport.toPixels(vertex.at)),
                       toSfml(waveColour(vertex, water).dimmed(strength).faded(strength)),
                       toSfml(placeInWaves(vertex.at, moment) * toFloat(texture->getSize().x))});
        }
    };
    const float roughness = progress(water.swell, 0.65F, 0.8F);
    addWaves({"sea/calm", true}, 1 - roughness);
    addWaves({"sea/rough", true}, roughness);
}

}  // namespace battleship
