#include <cmath>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "game/present/layout/battle_layout.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

TEST_CASE("the window is resized, then each corner cell is clicked at its outermost pixel") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Viewport viewport(random.between(500, 3840), random.between(400, 2160));
        const Grid grid{random.between(minGridSide, maxGridSide),
                        random.between(minGridSide, maxGridSide)};
        const BoardLayout board(grid, layout::Battle(viewport.bounds(), false).frame.boards().red);
        const Rect drawn = viewport.snapped(board.water());
        const Vec2 first = viewport.toPixels(drawn.at(0, 0));
        const Vec2 last = viewport.toPixels(drawn.at(1, 1)) - Vec2{1, 1};
        const auto cellUnder = [&](float x, float y) {
            return board.cellAt(viewport.centreOfPixel(static_cast<int>(std::lround(x)),
                                                       static_cast<int>(std::lround(y))));
        };
        CHECK(cellUnder(first.x, first.y) == Cell{0, 0});
        CHECK(cellUnder(last.x, first.y) == Cell{grid.width - 1, 0});
        CHECK(cellUnder(first.x, last.y) == Cell{0, grid.height - 1});
        CHECK(cellUnder(last.x, last.y) == Cell{grid.width - 1, grid.height - 1});
        CHECK_FALSE(cellUnder(first.x - 2, first.y));
        CHECK_FALSE(cellUnder(last.x, last.y + 2));
    }
}

TEST_CASE("the window is at its smallest, or taller than wide") {
    for (const Viewport viewport : {Viewport(960, 600), Viewport(700, 1200), Viewport(3440, 900)}) {
        Player player({}, {.speed = instantSpeed});
        player.resize(viewport);
        const auto checkAllInView = [&] {
            for (const auto& word : player.look().words) {
                CAPTURE(word.name);
                CHECK((viewport.bounds().contains(word.area.at(0, 0)) &&
                       viewport.bounds().contains(word.area.at(1, 1))));
            }
        };
        for (const std::string button : {"pvc", "start", "shuffle", "confirm", "pause", "resume"}) {
            checkAllInView();
            player.click(button);
        }
        player.fightToTheEnd();
        checkAllInView();
    }
}

TEST_CASE("the longest names and remarks, in other alphabets, are shown whole") {
    const ScratchFolder folder;
    folder.write("rules.json", R"({"long": {"name": "Сражение в Жёлтом море Ж", "first": "blue",
        "description": "Ναυμαχία της Σαλαμίνας: ένας μεγάλος στόλος σε πολύ στενά νερά, ΩΩΩΩΩΩ",
        "fleet": [{"name": "Croiseur léger Émile", "length": 2}]}})");
    const std::string remark = "Αστοχήσαμε, κυβερνήτη! Διορθώνουμε τη σκόπευση αμέσως τώρα!!";
    folder.write("messages.json", fmt::format(R"({{"hit": ["{0}"], "miss": ["{0}"]}})", remark));
    const auto [config, faults] = loadConfig(shippedFolders(folder.path()));
    REQUIRE(faults.empty());

    Player player({.seed = 1}, {.rules = "long"}, config);
    player.click("pvc");
    CHECK(player.sees("СРАЖЕНИЕ В ЖЁЛТОМ МОРЕ Ж"));
    CHECK(player.sees(config.ruleSets.back()->description));
    player.click("start");
    CHECK(player.sees("Croiseur léger Émile"));
    player.deployAtRandom();
    player.tap(player.target("A1"));
    player.settle();
    CHECK(player.sees(remark));
}

/// Every part has some size, lies in `window`, and keeps off the others.
void checkTiling(const Rect& window, const std::vector<Rect>& parts) {
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Rect part = parts[index].inset(0.1F);
        INFO("part ", index, " in ", window.width, " by ", window.height);
        CHECK(std::min(part.width, part.height) > 25);
        CHECK((window.contains(part.at(0, 0)) && window.contains(part.at(1, 1))));
        for (const Rect& other : std::span(parts).first(index))
            CHECK_FALSE(other.inset(-part.width / 2, -part.height / 2).contains(part.centre()));
    }
}

std::vector<Rect> partsOf(const layout::BattleFrame& frame, std::vector<Rect> parts) {
    parts.push_back(frame.plaque);
    for (const Side side : bothSides) {
        const layout::Station& station = frame.stations[side];
        parts.insert(parts.end(), {station.board, station.fleetList, station.header});
    }
    return parts;
}

TEST_CASE("in a window of any shape, the parts of each screen are in view and apart") {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Rect window = Viewport(random.between(500, 3840), random.between(400, 2160)).bounds();
        const layout::Page page{window};
        const layout::Battle plain(window, false);
        checkTiling(window, partsOf(plain.frame, {plain.radios.blue, plain.radios.red, plain.log,
                                                  plain.sight, plain.hint, page.pause, page.mute}));
        const layout::Battle armed(window, true);
        checkTiling(window, partsOf(armed.frame,
                                    {armed.supply, armed.weapons, armed.enemySupply, armed.log}));
        const layout::Viewer viewer(window);
        checkTiling(window, partsOf(viewer.frame, {viewer.odds, viewer.options, viewer.commentary,
                                                   viewer.transport, viewer.timeline}));
        const layout::GameOver over(window, true);
        checkTiling(window, partsOf(over.frame, {over.crest, over.tallies, over.rematch,
                                                 over.review, over.menu, over.honours}));
        const layout::Deployment deployment(window);
        checkTiling(window, {page.topRail, deployment.board, deployment.dock, deployment.advice,
                             deployment.tools, deployment.menu, deployment.confirm});
        const layout::Debrief debrief(window);
        checkTiling(window, {page.topRail, page.bottomRail, debrief.board, debrief.legend,
                             debrief.sides, debrief.scores, debrief.shot, debrief.chart});
        const layout::Title title(window, 6);
        checkTiling(window, {title.mark, title.orders, title.choices, page.bottomRail});
    }
}

TEST_CASE("the boards stack in a tall window and grow in a wide one") {
    const auto frameIn = [](int width, int height) {
        return layout::Battle(Viewport(width, height).bounds(), false).frame;
    };
    const float usual = frameIn(1280, 720).boards().red.width;
    const layout::BattleFrame tall = frameIn(960, 1150);
    CHECK(tall.boards().red.bottom() < tall.boards().blue.y);
    CHECK(tall.boards().red.width > 1.1F * usual);
    const layout::BattleFrame wide = frameIn(2560, 1080);
    CHECK(wide.boards().red.width > 1.1F * usual);
    CHECK(wide.stations.red.plate.x >= wide.boards().red.right() - 0.1F);
}

TEST_CASE("a change of window keeps the focus, and the next shot falls where it is aimed") {
    Player player({.seed = 1}, {.speed = instantSpeed});
    player.press(Key::Down);
    player.resize({960, 1150});
    player.press(Key::Enter);
    REQUIRE(player.at("Player vs computer"));

    player.clickEach("start shuffle confirm");
    CHECK(player.sees("the upper grid"));
    player.resize({2560, 1080});
    CHECK(player.sees("the right grid"));
    player.click(player.target("J10"));
    player.settle();
    CHECK(player.savedMatch().log.at(0).answer.shots.at(0).cell == cellAt("J10"));
}

}  // namespace
}  // namespace battleship
