#include "game/view/ocean/fog.hpp"

#include <algorithm>

#include "game/view/ocean/sea.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float clearingSeconds = 0.7F;
constexpr float thickest = 0.29F;

}  // namespace

Fog::Fog(Grid grid, const CellSet& covered)
    : grid_(grid), density_(grid.area(), Fade(clearingSeconds)) {
    update(clearingSeconds, covered);
}

void Fog::update(float seconds, const CellSet& covered) {
    for (int index = 0; index < grid_.area(); ++index) {
        density_[index].follow(covered.contains({index % grid_.width, index / grid_.width}),
                               seconds);
    }
}

float Fog::densityAt(int halfX, int halfY) const {
    float sum = 0;
    for (const int x : {(halfX - 1) / 2, std::min(halfX / 2, grid_.width - 1)}) {
        for (const int y : {(halfY - 1) / 2, std::min(halfY / 2, grid_.height - 1)}) {
            sum += density_[y * grid_.width + x].value();
        }
    }
    // Squaring thins the mist right up to the edge of a cleared cell.
    return sum * sum / 16;
}

void Fog::draw(Canvas& canvas, const BoardLayout& board, float time) const {
    const auto vertex = [&](int halfX, int halfY) {
        const Vec2 inCells = Vec2{toFloat(halfX), toFloat(halfY)} / 2;
        return Vertex{board.toStage(inCells),
                      theme::white.faded(thickest * densityAt(halfX, halfY)),
                      (inCells - wind * (time * 0.16F)) / 11};
    };
    std::vector<Vertex> triangles;
    for (int y = 0; y < grid_.height * 2; ++y) {
        for (int x = 0; x < grid_.width * 2; ++x) {
            const std::array corners{vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1),
                                     vertex(x, y + 1)};
            if (std::ranges::any_of(corners, [](const Vertex& v) { return v.colour.alpha > 0; })) {
                addQuad(triangles, corners);
            }
        }
    }
    canvas.fill(triangles, {"sea/fog", true}, Blend::Normal);
}

}  // namespace battleship
