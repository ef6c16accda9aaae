#include "game/view/ocean/islands/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>

#include "game/present/layout/board_layout.hpp"
#include "game/view/ocean/islands/jungle.hpp"
#include "game/view/ocean/islands/meander.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// A row of a sheet, with one kind of thing in several shapes.
struct SceneryRow {
    int row;
    int rows;
    int shapes;
};

constexpr SceneryRow peakRow{0, 2, 4};
constexpr SceneryRow cragRow{1, 2, 4};
constexpr SceneryRow palmRow{0, 3, 8};
constexpr SceneryRow rockRow{1, 3, 8};
constexpr SceneryRow buildingRow{2, 3, 8};

constexpr float roomForCrag = 0.2F;
constexpr float roomForPeak = 0.44F;
constexpr float roomForLargestPeak = 0.95F;

void addScenery(Mesh& mesh, Random& random, SceneryRow kind, Vec2 at, float size,
                Colour tint = {}) {
    const int shape = random.below(kind.shapes);
    // The sun lies on the diagonal, so a picture mirrored in it is still lit correctly.
    const bool mirrored = random.coinToss();
    const auto corner = [&](float x, float y) {
        const Vec2 offset = (mirrored ? Vec2{y, x} : Vec2{x, y}) - Vec2{0.5F, 0.5F};
        const Vec2 uv{(toFloat(shape) + x) / toFloat(kind.shapes),
                      (toFloat(kind.row) + y) / toFloat(kind.rows)};
        return Vertex{at + offset * size, tint, uv};
    };
    addQuad(mesh, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

void addRocks(Mesh& mesh, const Coast& coast, Random& random) {
    const Meander rockiness(random, 0.5F);
    for (const Transect& line : coast) {
        // Where there is little sand, there is rock.
        const float bareness = rockiness.at(line.waterline) - 3 * line.beachWidth();
        if (bareness < anyBetween(random, 0.3F, 0.65F)) continue;
        const Vec2 at = line.waterline + line.seaward * anyBetween(random, -0.06F, 0.03F);
        addScenery(mesh, random, rockRow, at, anyBetween(random, 0.15F, 0.25F));
    }
}

void addPalms(Mesh& mesh, const Coast& coast, Random& random) {
    const Meander groves(random, 0.4F);
    for (const Transect& line : coast) {
        // Palms stand on sand, where their shape can be seen.
        const float welcome = groves.at(line.waterline) + 3 * line.beachWidth();
        if (welcome < anyBetween(random, 0.6F, 1.35F)) continue;
        const float size = anyBetween(random, 0.22F, 0.3F);
        addScenery(mesh, random, palmRow, line.at(line.sand + anyBetween(random, -0.05F, 0.08F)),
                   size, lightOnSlope(line.seaward * 0.3F));
    }
}

/// At most one to every few cells of coast, where the beach is widest.
void addBuildings(Mesh& mesh, const Coast& coast, Random& random) {
    constexpr std::ptrdiff_t stretch = 6 * transectsPerSide;
    for (auto first = coast.begin(); coast.end() - first >= stretch; first += stretch) {
        if (random.below(3) == 0) continue;
        const Transect& site =
            *std::ranges::max_element(first, first + stretch, {}, &Transect::beachWidth);
        addScenery(mesh, random, buildingRow, site.at(site.sand), 0.36F);
    }
}

struct HillSite {
    Vec2 at;
    /// The distance to the treeline, up to what the largest peak needs.
    float room = 0;
};

float roomAround(Vec2 place, const std::vector<Coast>& coasts) {
    float squared = roomForLargestPeak * roomForLargestPeak;
    for (const Coast& coast : coasts) {
        for (const Transect& line : coast) {
            const Vec2 way = line.treeline() - place;
            squared = std::min(squared, way.dot(way));
        }
    }
    return std::sqrt(squared);
}

/// Near the middles of cells, and of the sides and corners that they share. The roomiest first.
std::vector<HillSite> hillSites(const CellSet& land, const std::vector<Coast>& coasts,
                                Random& random) {
    std::vector<HillSite> sites;
    for (const Cell cell : land.cells()) {
        for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            if (!landFillsBlock(land, cell, cell + step)) continue;
            const Vec2 at = mix(middleOf(cell), middleOf(cell + step), 0.5F) +
                            Vec2::towards(anyBetween(random, 0, fullTurn)) * 0.08F;
            const float room = roomAround(at, coasts);
            sites.push_back({at, room * anyBetween(random, 0.85F, 1)});
        }
    }
    std::ranges::stable_sort(sites, std::greater{}, &HillSite::room);
    return sites;
}

}  // namespace

Mesh hillsOn(const CellSet& land, const std::vector<Coast>& coasts, Random& random) {
    Mesh mesh;
    std::vector<HillSite> hills;
    for (const HillSite& site : hillSites(land, coasts, random)) {
        const bool peak = site.room >= roomForPeak;
        const bool crowded = std::ranges::any_of(hills, [&](const HillSite& hill) {
            return (hill.at - site.at).length() < 1.45F * (hill.room + site.room);
        });
        // Broad land always has its peak, but narrow land may lie low.
        if (crowded || site.room < roomForCrag || (!peak && random.below(3) == 0)) continue;
        hills.push_back(site);
        addScenery(mesh, random, peak ? peakRow : cragRow, site.at, 0.08F + 1.9F * site.room);
    }
    return mesh;
}

Mesh sceneryAlong(const std::vector<Coast>& coasts, Random& random) {
    Mesh mesh;
    for (const auto add : {addRocks, addPalms, addBuildings}) {
        for (const Coast& coast : coasts) add(mesh, coast, random);
    }
    return mesh;
}

}  // namespace battleship
