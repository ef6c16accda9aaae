#include "game/view/ocean/fog.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {
namespace {

constexpr Image cloudDeck{"fog/deck", true};
constexpr Image cloudTatters{"fog/torn", true};
constexpr float tearingSeconds = 0.45F;
constexpr float fogFlashSeconds = 0.5F;
/// Along each side of a cell that lies by a hole.
constexpr int patchesPerSide = 3;

/// Each board lies under its own part of the sky.
Vec2 inSky(const BoardLayout& board, Vec2 inCells) {
    return inCells + board.water().topLeft() / 64;
}

Vec2 cloudTexelAt(const BoardLayout& board, Vec2 inCells, float time) {
    constexpr float cellsPerTile = 11;
    return (inSky(board, inCells) - wind * (time * 0.09F)) / cellsPerTile;
}

/// Held below white, so that fire stays brighter, and cooled under a low sun, or it would be dust.
Colour cloudTopIn(const Daylight& daylight) {
    const float warmth = progress(daylight.tint.red - daylight.tint.blue, 0, 0.3F);
    return mix(Colour{0.86F, 0.88F, 0.87F}, Colour{0.8F, 0.92F, 1.12F}, warmth);
}

/// Banks of cloud, several cells across, rise into the light and fall into shade as they drift.
float bankLightAt(const BoardLayout& board, Vec2 inCells, float time) {
    const Vec2 at = inSky(board, inCells) - wind * (time * 0.16F);
    const float rise = std::sin(at.dot({0.5F, 0.62F}) + 1.3F * std::sin(at.dot({0.47F, -0.36F})));
    return 0.95F + 0.06F * rise;
}

/// The far wall of a hole faces the sun, and the near wall shades the water.
Colour cloudColour(Colour top, float cover, Vec2 shove) {
    constexpr Colour shadow{0, 0.1F, 0.22F};
    const float sunward = std::clamp((shove.x + shove.y) / 0.25F, -1.0F, 1.0F);
    const float body = progress(cover, 0.35F, 0.95F);
    const float shade = 0.5F * progress(sunward, 0.3F, -1) * progress(cover, 0, 0.25F);
    const float opacity = mix(shade, 1, body);
    if (opacity <= 0) return shadow.faded(0);
    return mix(shadow, top.dimmed(1 + 0.2F * std::min(sunward, 0.0F)), body / opacity)
        .faded(opacity);
}

}  // namespace

Fog::Fog(Grid grid, const CellSet& covered)
    : grid_(grid), openings_(grid.area(), Fade(tearingSeconds)) {
    update(tearingSeconds, covered);
    buildMesh();
}

void Fog::update(float seconds, const CellSet& covered) {
    bool changed = false;
    for (int index = 0; index < grid_.area(); ++index) {
        Fade& opening = openings_[index];
        const float before = opening.linear();
        opening.follow(!covered.contains({index % grid_.width, index / grid_.width}), seconds);
        changed = changed || opening.linear() != before;
    }
    if (changed) buildMesh();
    for (Flash& flash : flashes_) flash.age += seconds;
    std::erase_if(flashes_, [](const Flash& flash) { return flash.age >= fogFlashSeconds; });
}

Fog::Node Fog::nodeAt(Vec2 at) const {
    Node node{at};
    const Cell nearest{static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))};
    for (const Cell step : {Cell{-1, -1}, Cell{0, -1}, Cell{-1, 0}, Cell{0, 0}}) {
        const Cell cell = nearest + step;
        // Beyond the edge the nearest cell repeats, so that a hole there is open to the frame.
        const float opening = openingOf(
            {std::clamp(cell.x, 0, grid_.width - 1), std::clamp(cell.y, 0, grid_.height - 1)});
        if (opening <= 0) continue;
        // The blast throws the cloud back, and it closes in a little again.
        const Vec2 away = at - middleOf(cell);
        const float distance = away.length() / (1 + 0.7F * opening * (1 - opening));
        node.cover -= easeInOut(opening) * easeInOut(progress(distance, 1, 0.25F));
        node.shove += away * (0.7F * opening * progress(away.length(), 1.1F, 0.4F));
    }
    node.cover = std::max(0.0F, node.cover);
    return node;
}

bool Fog::isWholeAround(Cell cell) const {
    for (int y = std::max(0, cell.y - 1); y <= std::min(grid_.height - 1, cell.y + 1); ++y) {
        for (int x = std::max(0, cell.x - 1); x <= std::min(grid_.width - 1, cell.x + 1); ++x) {
            if (openingOf({x, y}) > 0) return false;
        }
    }
    return true;
}

void Fog::buildMesh() {
    patches_.clear();
    for (const Cell cell : CellSet::wholeOf(grid_).cells()) {
        const int parts = isWholeAround(cell) ? 1 : patchesPerSide;
        const auto corner = [&](int x, int y) {
            return nodeAt(Vec2{toFloat(cell.x * parts + x), toFloat(cell.y * parts + y)} /
                          toFloat(parts));
        };
        for (int part = 0; part < parts * parts; ++part) {
            const int x = part % parts;
            const int y = part / parts;
            Patch patch{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)};
            // Cut along the diagonal that follows the rim, or holes would lean one way.
            if (std::abs(patch[0].cover - patch[2].cover) >
                std::abs(patch[1].cover - patch[3].cover))
                std::rotate(patch.begin(), patch.begin() + 1, patch.end());
            if (std::ranges::max(patch, {}, &Node::cover).cover > 0.02F) patches_.push_back(patch);
        }
    }
}

void Fog::draw(Canvas& canvas, const BoardLayout& board, float time) const {
    const Colour top = cloudTopIn(canvas.daylight());
    std::vector<Vertex> deck;
    std::vector<Vertex> tatters;
    deck.reserve(patches_.size() * 6);
    for (const Patch& patch : patches_) {
        const float row = std::floor((patch[0].at.y + patch[2].at.y) / 2);
        const float moment = canvas.driftTime(board.toStage({0, row}).y, time);
        std::array<Vertex, 4> corners;
        std::ranges::transform(patch, corners.begin(), [&](const Node& node) {
            const Colour lit = top.dimmed(bankLightAt(board, node.at, moment));
            return Vertex{board.toStage(node.at), cloudColour(lit, node.cover, node.shove),
                          cloudTexelAt(board, node.at - node.shove * 0.5F, moment)};
        });
        addQuad(deck, corners);
        if (std::ranges::min(patch, {}, &Node::cover).cover > 0.8F) continue;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const float cover = patch[index].cover;
            corners[index].colour =
                top.dimmed(bankLightAt(board, patch[index].at, moment))
                    .faded(progress(cover, 0.15F, 0.4F) * progress(cover, 1, 0.8F));
        }
        addQuad(tatters, corners);
    }
    {
        const Canvas::Outdoors outdoors(canvas);
        canvas.fill(deck, cloudDeck, Blend::Normal);
        canvas.fill(tatters, cloudTatters, Blend::Normal);
    }
    veilSeaBelow(canvas, board);
    for (const Flash& flash : flashes_) drawFlash(canvas, board, flash, time);
    drawRuling(canvas, board);
}

/// A row of unbroken cloud at a time, since each area adds cuts to the sea's mesh.
void Fog::veilSeaBelow(Canvas& canvas, const BoardLayout& board) const {
    for (int y = 0; y < grid_.height; ++y) {
        for (int x = 0; x < grid_.width; ++x) {
            const int first = x;
            while (x < grid_.width && isWholeAround({x, y})) ++x;
            const Rect run = board.areaOf(Cell{first, y});
            if (x > first)
                canvas.veilSea({run.x, run.y, run.width * toFloat(x - first), run.height});
        }
    }
}

void Fog::drawFlash(Canvas& canvas, const BoardLayout& board, const Flash& flash,
                    float time) const {
    const float left = 1 - flash.age / fogFlashSeconds;
    const float reach = mix(2.7F, 1.9F, left);
    const float strength = easeInOut(left);
    std::vector<Vertex> triangles;
    for (const Patch& patch : patches_) {
        std::array<Vertex, 4> corners;
        std::ranges::transform(patch, corners.begin(), [&](const Node& node) {
            const float near = progress((node.at - flash.at).length(), reach, 0.3F);
            return Vertex{board.toStage(node.at),
                          mix(Colour::hex(0xFF5A14), Colour::hex(0xFFC060), near * near)
                              .faded(strength * easeInOut(near) * node.cover * node.cover),
                          cloudTexelAt(board, node.at - node.shove * 0.5F, time)};
        });
        if (std::ranges::any_of(corners, [](const Vertex& v) { return v.colour.alpha > 0; }))
            addQuad(triangles, corners);
    }
    // Light that was only added would turn the pale cloud white, so the cloud is stained first.
    canvas.fill(triangles, cloudDeck, Blend::Normal);
    const Canvas::Layer glare(canvas, 0.7F);
    canvas.fill(triangles, cloudDeck, Blend::Add);
}

/// The grid's pale lines are lost on cloud, so each gets a dark one beside it there.
void Fog::drawRuling(Canvas& canvas, const BoardLayout& board) const {
    for (const Cell cell : CellSet::wholeOf(grid_).cells()) {
        const Colour ink = theme::navy.faded(0.62F * (1 - openingOf(cell)));
        if (ink.alpha <= 0) continue;
        const Rect area = board.areaOf(cell).moved({-1, -1});
        if (cell.x + 1 < grid_.width) drawRule(canvas, area.at(1, 0), area.at(1, 1), ink);
        if (cell.y + 1 < grid_.height) drawRule(canvas, area.at(0, 1), area.at(1, 1), ink);
    }
}

}  // namespace battleship
