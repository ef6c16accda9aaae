#include "game/media/repaint_map.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"

namespace battleship {
namespace {

/// Opaque ones hide what is under them, and the others mix with it.
struct Blot {
    Rect area;
    std::uint64_t ink;
    bool isOpaque;
};

constexpr Vec2 smallWindow{200, 150};

std::uint64_t pixelAt(const std::vector<Blot>& blots, Vec2 middle) {
    std::uint64_t colour = 0;
    for (const Blot& blot : blots) {
        if (blot.area.contains(middle)) colour = (blot.isOpaque ? 0 : 31 * colour) + blot.ink;
    }
    return colour;
}

void noteFrame(RepaintMap& map, const std::vector<Blot>& blots) {
    map.startFrame(smallWindow);
    for (const Blot& blot : blots) {
        if (blot.isOpaque) map.forget(blot.area);
        map.note(blot.area, blot.ink);
    }
    map.finishFrame();
}

TEST_CASE("every pixel that differs from the last frame is repainted, and only once") {
    Random random(1);
    const auto anyBlot = [&] {
        const auto upTo = [&](float most) { return toFloat(random.fraction()) * most; };
        return Blot{{upTo(240) - 40, upTo(190) - 40, upTo(120), upTo(120)},
                    random.next(),
                    random.coinToss()};
    };
    std::vector<Blot> blots(8);
    std::ranges::generate(blots, anyBlot);
    RepaintMap map;
    for (int frame = 0; frame < 60; ++frame) {
        const std::vector<Blot> before = blots;
        blots[random.below(8)] = anyBlot();
        if (frame % 3 == 0) std::swap(blots[0], blots[1]);
        noteFrame(map, blots);
        int wrong = 0;
        for (int pixel = frame % 7; pixel < 200 * 150; pixel += 7) {
            const int row = pixel / 200;
            const Vec2 middle{toFloat(pixel % 200) + 0.5F, toFloat(row) + 0.5F};
            const auto times = std::ranges::count_if(
                map.changedAreas(), [&](const Rect& area) { return area.contains(middle); });
            const bool isCovered =
                map.coverOf(Rect::around(middle, {1, 1})) == RepaintMap::Cover::All;
            const bool differs = pixelAt(before, middle) != pixelAt(blots, middle);
            wrong += times != (isCovered ? 1 : 0) || (differs && !isCovered) ? 1 : 0;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a picture that stands still has one row of tiles repainted, until its window changes") {
    RepaintMap map;
    for (int frame = 0; frame < 6; ++frame) noteFrame(map, {{{0, 0, 90, 90}, 1, false}});
    REQUIRE(map.changedAreas().size() == 1);
    CHECK(map.changedAreas().front().height == RepaintMap::tileSide);

    map.startFrame({300, 150});
    map.finishFrame();
    CHECK(map.coverOf({0, 0, 300, 150}) == RepaintMap::Cover::All);
}

}  // namespace
}  // namespace battleship
