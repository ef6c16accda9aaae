#include "game/view/effects/spotlight.hpp"

#include <algorithm>
#include <vector>

#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float shockSeconds = 0.9F;
constexpr float afterglowSeconds = 1.6F;

/// Darkens the board beyond `radius` cells from `centre`.
void drawGloom(Canvas& canvas, const BoardLayout& board, Vec2 centre, float radius, float depth) {
    const auto vertex = [&](int halfX, int halfY) {
        const Vec2 at = Vec2{toFloat(halfX), toFloat(halfY)} / 2;
        const float out = progress((at - centre).length(), radius * 0.55F, radius * 1.5F);
        return Vertex{board.toStage(at), theme::abyss.faded(depth * easeInOut(out))};
    };
    std::vector<Vertex> triangles;
    for (int y = 0; y < board.grid().height * 2; ++y) {
        for (int x = 0; x < board.grid().width * 2; ++x) {
            addQuad(triangles,
                    {vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)});
        }
    }
    canvas.fill(triangles, {}, Blend::Normal);
}

/// Sharp in front and soft behind. It dies at the edge of the board.
void drawShockRing(Canvas& canvas, const BoardLayout& board, Vec2 centre, float share) {
    constexpr int segments = 96;
    const Grid grid = board.grid();
    const float radius = 0.75F * toFloat(std::max(grid.width, grid.height)) * easeOut(share);
    for (const float width : {-std::min(radius, 1.0F), 0.08F}) {
        Ribbon ring;
        for (int segment = 0; segment <= segments; ++segment) {
            const Vec2 outward = Vec2::towards(fullTurn * toFloat(segment) / segments);
            const Vec2 at = centre + outward * radius;
            const float inside =
                std::min({at.x, at.y, toFloat(grid.width) - at.x, toFloat(grid.height) - at.y});
            ring.push_back(
                {board.toStage(at), outward * (width * board.cellSize()),
                 Colour::hex(0xFFE2B0).faded(0.7F * (1 - share) * progress(inside, 0, 0.6F))});
        }
        drawHalfRibbon(canvas, ring, Blend::Add);
    }
}

}  // namespace

void Spotlight::closeOn(Cell cell) {
    *this = {};
    cell_ = cell;
}

void Spotlight::burstAt(Cell cell) {
    if (cell_ == cell) sinceBurst_ = 0;
}

void Spotlight::update(float seconds) {
    if (!sinceBurst_) return closed_.follow(cell_.has_value(), seconds);
    *sinceBurst_ += seconds;
    if (*sinceBurst_ >= afterglowSeconds) *this = {};
}

void Spotlight::draw(Canvas& canvas, const BoardLayout& board, bool calm) const {
    if (!cell_) return;
    const Vec2 centre = middleOf(*cell_);
    const float since = sinceBurst_.value_or(0);
    const float closed = easeOut(closed_.linear());
    const float radius =
        calm ? 3.5F : mix(7, 1.3F, closed) + 4 * easeOut(progress(since, 0, shockSeconds));
    drawGloom(canvas, board, centre, radius,
              0.78F * closed * easeInOut(progress(since, afterglowSeconds, shockSeconds)));
    if (!calm && since > 0 && since < shockSeconds)
        drawShockRing(canvas, board, centre, since / shockSeconds);
}

}  // namespace battleship
