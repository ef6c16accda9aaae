#include "game/view/menus/help_page.hpp"

#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/ocean/markers.hpp"
#include "game/view/ocean/sea.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float lessonSeconds = 5;
constexpr Grid lessonGrid{6, 4};

void drawPatchOfSea(Canvas& canvas, const BoardLayout& board, float time) {
    drawCalmWater(canvas, board.water(), 1, time);
    drawGrid(canvas, board, {});
    drawFrame(canvas, board, {});
}

void drawEarlyMisses(Canvas& canvas, const BoardLayout& board) {
    for (const Cell cell : {Cell{0, 0}, Cell{4, 3}, Cell{1, 3}})
        drawMissMarker(canvas, board.areaOf(cell).centre(), board.cellSize(), cell);
}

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
    const std::array fires{Blaze{{2, 1}}};
    drawFlotsam(canvas, board.areaOf(fires[0].cell).centre(), board.cellSize(), fires[0].cell);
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
    std::vector<Blaze> fires;
    for (const Cell cell : berth.cells().cells())
        fires.push_back({cell, 0.6F * progress(depth, 0.7F, 0.45F)});
    drawFires(canvas, board, fires, time);
}

void drawLessons(Canvas& canvas, const Rect& area, float time) {
    constexpr std::array pictures{drawDeploymentLesson, drawFiringLesson, drawSinkingLesson};
    const std::array titles{tr("Hide your fleet"), tr("Find theirs"), tr("Sink them all")};
    const std::array texts{tr("Drag each ship onto your grid, across or down. Right-click turns "
                              "her. Shuffle places them all for you."),
                           tr("Click a cell in the enemy's waters. A white buoy is a miss. A fire "
                              "is a hit, but you are not told on which ship."),
                           tr("Hit every cell of a ship, and she breaks and goes under. Sink them "
                              "all first to win. Pause shows your match's own rules.")};
    for (int index = 0; index < std::ssize(pictures); ++index) {
        Rect column = area.column(index, pictures.size(), theme::wide);
        pictures[index](canvas, {lessonGrid, column.cutTop(211, 8)}, time);
        drawPaper(canvas, column);
        column = column.inset(12, 4);
        drawInside(canvas, fmt::format("{}  {}", index + 1, upperCase(titles[index])),
                   column.cutTop(32), theme::heading.in(theme::ink));
        drawParagraph(canvas, texts[index], column, theme::body.sized(15).in(theme::ink));
    }
}

void drawKeys(Canvas& canvas, const Rect& area) {
    const std::vector<std::pair<std::string, std::string>> keys{
        {tr("Arrows"), tr("Aim, or move a ship")},
        {"D4", tr("Type a cell to aim at it")},
        {tr("Enter"), tr("Fire, place or skip ahead")},
        {"R", tr("Turn a ship")},
        {"S / U", tr("Shuffle or undo")},
        {tr("Tab"), tr("Reach the buttons")},
        {tr("Esc"), tr("Pause, or go back")},
        {"?", tr("Hint")},
        {"M / F11", tr("Mute, or fullscreen")}};
    drawSectionTitle(canvas, tr("Keyboard"), area.topLeft() - Vec2{0, 18}, area.width, theme::mist);
    for (int index = 0; index < std::ssize(keys); ++index) {
        Rect place =
            area.column(index / 3, 3, theme::wide).row(index % 3, 3, theme::gap).inset(0, 2);
        const Rect cap = place.cutLeft(80, 12);
        drawKey(canvas, cap, theme::ivory);
        drawInside(canvas, keys[index].first, cap, theme::label.sized(14).in(theme::ink).centred());
        drawInside(canvas, keys[index].second, place, theme::note.in(theme::foam));
    }
}

}  // namespace

void drawHelp(Canvas& canvas, Rect area, float time) {
    drawLessons(canvas, area.cutTop(348, 34), time);
    drawKeys(canvas, area.topPart(114));
}

}  // namespace battleship
