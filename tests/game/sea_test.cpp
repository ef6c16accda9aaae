#include "game/view/ocean/sea.hpp"

#include <doctest/doctest.h>

#include "game/view/menus/convoy.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/ocean/fog.hpp"
#include "tests/support/recorders.hpp"

namespace battleship {
namespace {

/// One pixel is one unit.
const Viewport stageSized{1152, 720};

struct SeaAreas {
    float all = 0;
    float sheltered = 0;
    float veiled = 0;
};

SeaAreas areasOfSea(RecordingCanvas& canvas) {
    drawSea(canvas, Sky::of({}), 0);
    SeaAreas areas;
    for (std::size_t first = 0; first < canvas.water.size(); first += 3) {
        const SeaVertex& corner = canvas.water[first];
        const Vec2 side = canvas.water[first + 1].at - corner.at;
        const float area = side.perpendicular().dot(canvas.water[first + 2].at - corner.at) / 2;
        areas.all += area;
        areas.veiled += corner.veiled ? area : 0;
        areas.sheltered += area * corner.shelter;
    }
    return areas;
}

TEST_CASE("The sea covers the window once, and is calm inside a grid wherever that lies") {
    RecordingCanvas canvas(stageSized);
    const BoardLayout board({7, 12}, {301, 43, 410, 555});
    drawGrid(canvas, board, {});
    const Rect grid = stageSized.snapped(board.water());
    const SeaAreas areas = areasOfSea(canvas);
    CHECK(areas.all == doctest::Approx(1152 * 720));
    CHECK(areas.sheltered >= grid.width * grid.height);
    CHECK(areas.sheltered <= (grid.width + 6) * (grid.height + 6));
    CHECK(areasOfSea(canvas).sheltered == 0);
}

TEST_CASE("No sea is drawn under what hides it, unless that is fading") {
    RecordingCanvas canvas(stageSized);
    canvas.hideSea({-50, -50, 2000, 110});
    canvas.hideSea({100, 30, 200, 130});
    {
        const Canvas::Layer fading(canvas, 0.9F);
        canvas.hideSea(stage.bottomPart(100));
    }
    CHECK(areasOfSea(canvas).all == doctest::Approx(1152 * 660 - 200 * 100));
}

TEST_CASE("The sea has no waves under unbroken cloud, and has them round each hole") {
    RecordingCanvas canvas(stageSized);
    const BoardLayout board({}, {0, 0, 600, 600});
    CellSet covered = CellSet::wholeOf({});
    covered.erase({4, 4});
    Fog({}, covered).draw(canvas, board, 0);
    drawGrid(canvas, board, {});
    const SeaAreas areas = areasOfSea(canvas);
    CHECK(areas.veiled == doctest::Approx(0.91 * areas.sheltered).epsilon(0.02));
}

TEST_CASE("The convoy's ships keep inside an area of any shape") {
    for (const Vec2 size : {Vec2{624, 720}, {1500, 380}, {380, 1100}, {200, 200}}) {
        RecordingCanvas canvas(stageSized);
        const Rect area = Rect::around({500, 300}, size);
        drawConvoy(canvas, area, 9);
        int hulls = 0;
        for (const auto& picture : canvas.pictures) {
            if (!picture.name.ends_with("-foam")) continue;
            ++hulls;
            const Rect hull = Rect::around(picture.area.centre(), picture.area.size() * 0.65F);
            CHECK(area.contains(hull.topLeft()));
            CHECK(area.contains(hull.at(1, 1)));
        }
        CHECK(hulls == 4);
    }
}

}  // namespace
}  // namespace battleship
