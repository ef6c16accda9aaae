#include "game/view/ocean/sea.hpp"

#include <doctest/doctest.h>

#include "game/view/menus/convoy.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/ocean/contours.hpp"
#include "game/view/ocean/heat_map.hpp"
#include "tests/support/recorders.hpp"

namespace battleship {
namespace {

/// One pixel is one unit.
const Viewport stageSized{1152, 720};

struct SeaAreas {
    float all = 0;
    float sheltered = 0;
};

SeaAreas areasOfSea(RecordingCanvas& canvas) {
    drawSea(canvas, Sky::of({}), 0);
    SeaAreas areas;
    for (std::size_t first = 0; first < canvas.water.size(); first += 3) {
        const SeaVertex& corner = canvas.water[first];
        const Vec2 side = canvas.water[first + 1].at - corner.at;
        const float area = side.perpendicular().dot(canvas.water[first + 2].at - corner.at) / 2;
        areas.all += area;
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
    CHECK(areas.sheltered == doctest::Approx(grid.width * grid.height));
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

TEST_CASE("The heat map is true at the middle of each cell, and a contour rings a lone peak") {
    std::vector<float> chances(20);
    chances[2 * 5 + 3] = 0.8F;
    const SmoothField field({5, 4}, chances, 6);
    for (const SmoothField::Square& square : field.squares()) {
        if (square[0].at == Vec2{3.5F, 2.5F}) CHECK(square[0].value == doctest::Approx(0.8));
        if (square[0].at == Vec2{2.5F, 2.5F}) CHECK(square[0].value == doctest::Approx(0));
    }
    float length = 0;
    for (const SmoothField::Segment& segment : field.contour(0.4F)) {
        CHECK((segment[0] - Vec2{3.5F, 2.5F}).length() == doctest::Approx(0.55).epsilon(0.03));
        length += (segment[1] - segment[0]).length();
    }
    CHECK(length == doctest::Approx(fullTurn * 0.55).epsilon(0.05));
    CHECK(field.contour(0.9F).empty());
}

TEST_CASE("The heat map's glow starts clear, and only ever grows lighter") {
    CHECK(heatColour(0).alpha == 0);
    float last = 0;
    for (int percent = 1; percent <= 100; ++percent) {
        const Colour glow = heatColour(toFloat(percent) / 100);
        const float light = (glow.red + glow.green + glow.blue) * glow.alpha;
        CHECK(light > std::exchange(last, light));
    }
}

}  // namespace
}  // namespace battleship
