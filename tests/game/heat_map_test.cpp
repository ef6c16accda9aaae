#include "game/view/ocean/heat_map.hpp"

#include <map>

#include <doctest/doctest.h>

#include "game/present/playback/shown_battle.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/recorders.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

TEST_CASE("The heat map's glow brightens with the odds, and the best cells carry their figures") {
    Session session = battleOn({"", "", "", "", "..aaaaa", "", "", "bbbb.ccc", "", "ddd.ee"},
                               shippedRules("pacific"));
    fire(session, "E5");
    const Observation seen = ShownBattle(session.record(), 1).oceans.red.seen;
    const Odds odds = oddsOf(seen);
    const BoardLayout board({}, {0, 0, 600, 600});
    HeatMap heat;
    heat.update(10, &odds, seen);
    RecordingCanvas canvas({1152, 720});
    heat.drawFigures(canvas, board, {});

    ExactCanvas glow;
    heat.drawLights(glow, board);
    std::map<double, float> lightByChance;
    for (const auto& corner : glow.corners) {
        const auto cell = board.cellAt(corner.at);
        if (cell && seen.open().contains(*cell))
            lightByChance[odds.chanceAt(*cell)] = corner.colour[1] * corner.colour[3];
    }
    float last = 0;
    for (const auto& entry : lightByChance)
        CHECK(entry.second + 0.001F >= std::exchange(last, entry.second));
    CHECK(last > 2 * lightByChance.begin()->second);
    REQUIRE(canvas.words.size() == 4);
    for (const auto& figure : canvas.words) {
        const Cell cell = board.cellAt(figure.area.centre()).value();
        CHECK(std::abs(cell.x - 4) + std::abs(cell.y - 4) == 1);
        CHECK(figure.name == std::to_string(std::lround(100 * odds.chanceAt(cell))) + '%');
    }
}

}  // namespace
}  // namespace battleship
