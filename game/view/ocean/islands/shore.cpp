#include "game/view/ocean/islands/shore.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "game/present/timing/easing.hpp"
#include "game/view/ocean/islands/jungle.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// How much of the picture's width is bushes, which hide the straight edges of the canopy.
constexpr float bushesInPicture = 0.19F;
constexpr float secondsPerWave = 6;
/// The share of that time for which a wave shows.
constexpr float waveLife = 0.6F;
constexpr float breakerWidth = 0.15F;

/// The seaward and landward ends of a line across a ribbon.
using Rung = std::array<Vertex, 2>;

/// Calls `visit` with each transect and the next, and how far along the picture each lies.
void forEachStretch(const std::vector<Coast>& coasts, auto visit) {
    for (const Coast& coast : coasts) {
        for (std::size_t index = 0; index < coast.size(); ++index) {
            const float step = 1.0F / (shorePanels * transectsPerSide);
            const float u =
                step * toFloat(coast[index].panel * transectsPerSide + index % transectsPerSide);
            visit(coast[index], u, coast[(index + 1) % coast.size()], u + step);
        }
    }
}

void addStretch(Mesh& mesh, const Rung& from, const Rung& to) {
    addQuad(mesh, {from[0], to[0], to[1], from[1]});
}

Rung shoreRung(const Transect& line, float u) {
    const float end = std::min(line.sand + bushesInPicture, 1.0F);
    const Colour light = mix(Colour{}, lightOnSlope(line.seaward), 0.35F);
    return {{{line.at(0), {}, {u, 0}}, {line.at(end), light, {u, end}}}};
}

/// A wave is born at age 0, slows as it comes in, and has sunk into the sand by age 1.
Rung breakerRung(const Transect& line, float u, float age) {
    const float run = easeInOut(progress(age, -0.3F, 1));
    const Vec2 crest = line.at(mix(0.18F, Transect::water + 0.1F, run));
    const float foam = easeInOut(progress(age, 0, 0.25F)) * easeInOut(progress(age, 1, 0.65F));
    const Colour white = Colour{}.faded(0.9F * foam);
    return {{{crest + line.seaward * (breakerWidth * mix(0.7F, 1, run)), white, {u, 0}},
             {crest, white, {u, 1}}}};
}

}  // namespace

Mesh shoreOf(const std::vector<Coast>& coasts) {
    Mesh mesh;
    forEachStretch(coasts, [&](const Transect& from, float u, const Transect& to, float nextU) {
        addStretch(mesh, shoreRung(from, u), shoreRung(to, nextU));
    });
    return mesh;
}

Mesh surfOn(const std::vector<Coast>& coasts, float time) {
    Mesh mesh;
    const float waves = time / secondsPerWave;
    forEachStretch(coasts, [&](const Transect& from, float u, const Transect& to, float nextU) {
        // Both ends of a stretch belong to the same wave.
        const float sinceBirth = waves - std::floor(waves + std::max(from.swell, to.swell));
        const float age = (sinceBirth + from.swell) / waveLife;
        const float nextAge = (sinceBirth + to.swell) / waveLife;
        if (std::min(age, nextAge) < 1)
            addStretch(mesh, breakerRung(from, u, age), breakerRung(to, nextU, nextAge));
    });
    return mesh;
}

}  // namespace battleship
