#include "game/view/panels/lessons.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "game/present/easing.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/ocean/markers.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float lessonSeconds = 5;

void drawPatchOfSea(Canvas& canvas, const BoardLayout& board, float time) {
    const auto corner = [&](float x, float y) {
        const Vec2 at = board.water().at(x, y);
        return Vertex{at, theme::white, (at - Vec2{5, -2} * time) / 1024};
    };
    std::vector<Vertex> triangles;
    addQuad(triangles, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    canvas.fill(triangles, {"sea/water", true}, Blend::Normal);
    drawGrid(canvas, board, {});
    drawFrame(canvas, board, {});
}

void drawEarlyMisses(Canvas& canvas, const BoardLayout& board) {
    for (const Cell cell : {Cell{0, 0}, Cell{4, 3}, Cell{1, 3}})
        drawMissMarker(canvas, board.areaOf(cell).centre(), board.cellSize());
}

}  // namespace

void drawDeploymentLesson(Canvas& canvas, const BoardLayout& board, float time) {
    drawPatchOfSea(canvas, board, time);
    drawShip(canvas, Side::Blue, {"Battleship", 4},
             ShipPose::on(board, {{0, 0}, Axis::Across, 4}).riding(time));
    const float beat = std::fmod(time, lessonSeconds);
    const float moved = easeInOut(progress(beat, 0.8F, 1.8F) - progress(beat, 3.6F, 4.6F));
    const ShipPose from = ShipPose::on(board, {{0, 2}, Axis::Across, 3});
    const ShipPose to = ShipPose::on(board, {{5, 1}, Axis::Down, 3});
    drawShip(canvas, Side::Blue, {"Cruiser", 3},
             {mix(from.centre, to.centre, moved), from.cellSize, to.angle * moved,
              std::sin(moved * pi)});
}

void drawFiringLesson(Canvas& canvas, const BoardLayout& board, float time) {
    drawPatchOfSea(canvas, board, time);
    drawEarlyMisses(canvas, board);
    const std::array fires{Fire{{2, 1}}};
    drawHitMarker(canvas, board.areaOf(fires[0].cell).centre(), board.cellSize());
    drawSmoke(canvas, board, fires, time);
    drawFires(canvas, board, fires, time);
    const float sweep = easeInOut(progress(std::sin(time * 1.3F), -0.5F, 0.5F));
    drawReticle(canvas, board.toStage(mix(middleOf(Cell{2, 2}), middleOf(Cell{3, 1}), sweep)),
                board.cellSize(), theme::brightBrass);
}

void drawSinkingLesson(Canvas& canvas, const BoardLayout& board, float time) {
    drawPatchOfSea(canvas, board, time);
    drawEarlyMisses(canvas, board);
    const Berth berth{{2, 1}, Axis::Across, 3};
    const float beat = std::fmod(time, lessonSeconds);
    const float depth = progress(beat, 1, 3);
    const Canvas::Layer looping(
        canvas,
        progress(beat, 0, 0.3F) * (1 - progress(beat, lessonSeconds - 0.3F, lessonSeconds)));
    drawSinkingShip(canvas, Side::Red, {"Cruiser", 3}, ShipPose::on(board, berth), depth);
    std::vector<Fire> fires;
    for (const Cell cell : berth.cells().cells()) {
        fires.push_back({cell, 0.8F * (1 - progress(depth, 0.2F, 0.6F))});
        const Canvas::Layer settling(canvas, progress(depth, 0.8F, 1));
        drawSunkMarker(canvas, board.areaOf(cell).centre(), board.cellSize());
    }
    drawFires(canvas, board, fires, time);
}

}  // namespace battleship
