#include <cmath>
#include <vector>

#include <doctest/doctest.h>

#include "game/present/layout/battle_layout.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/view/paint/theme.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"

namespace battleship {

namespace {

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

std::vector<Rect> partsOf(const layout::Theatre& theatre, std::vector<Rect> parts) {
    parts.push_back(theatre.plaque);
    for (const Side side : bothSides) {
        const layout::Station& station = theatre.stations[side];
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
        checkTiling(window,
                    partsOf(plain.theatre, {plain.radios.blue, plain.radios.red, plain.log,
                                            plain.sight, plain.hint, page.pause, page.mute}));
        const layout::Battle armed(window, true);
        checkTiling(window, partsOf(armed.theatre,
                                    {armed.supply, armed.weapons, armed.enemySupply, armed.log}));
        const layout::Viewer viewer(window);
        checkTiling(window, partsOf(viewer.theatre, {viewer.odds, viewer.options, viewer.commentary,
                                                     viewer.transport, viewer.timeline}));
        const layout::GameOver over(window, true);
        checkTiling(window, partsOf(over.theatre, {over.crest, over.tallies, over.rematch,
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
    const auto theatreIn = [](int width, int height) {
        return layout::Battle(Viewport(width, height).bounds(), false).theatre;
    };
    const float usual = theatreIn(1280, 720).boards().red.width;
    const layout::Theatre tall = theatreIn(960, 1150);
    CHECK(tall.boards().red.bottom() < tall.boards().blue.y);
    CHECK(tall.boards().red.width > 1.1F * usual);
    const layout::Theatre wide = theatreIn(2560, 1080);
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
    CHECK(recordsIn(player.home.path() / "saves").at(0).log.at(0).answer.shots.at(0).cell ==
          cellAt("J10"));
}

TEST_CASE("the log is in words, under the name of the rule set") {
    Player player({.seed = 3}, {.speed = instantSpeed, .rules = "classic", .level = "expert"});
    player.click("quick");
    for (const std::string cell : {"A1", "A2"}) {
        player.settle();
        player.click(player.target(cell));
    }
    CHECK(player.sees("CLASSIC RULES"));
    CHECK(player.sees("You fire at A2. "));
    CHECK(player.sees("Mako fires at "));
    CHECK(player.sees("FROM MAKO"));
}

TEST_CASE("a dossier shows the level, its commander, and how the player has fared against it") {
    Player player({.seed = 1}, {.speed = instantSpeed});
    player.clickEach("pvc red-captain");
    CHECK(player.sees("CAPTAIN Not yet met WEAVER"));
    player.clickEach("start shuffle confirm pause surrender yes");
    player.wait(3);
    player.clickEach("menu pvc");
    CHECK(player.sees("CAPTAIN Won 0, lost 1 WEAVER"));
    CHECK(player.sees("ADMIRAL Not yet met KRAKEN"));
}

TEST_CASE("the result tells of a promotion or a reduction, and of nothing otherwise") {
    Player player({.seed = 3}, {.speed = instantSpeed, .level = "beginner"});
    const auto surrender = [&] {
        player.clickEach("menu quick pause surrender yes");
        player.wait(3);
    };
    player.click("quick");
    player.winByPeeking();
    CHECK(player.sees("Ensign Promoted, with +10 merit"));
    CHECK(player.speaker.count(Sound::Promotion) == 1);
    CHECK(player.speaker.count(Sound::Medal) == 1);
    surrender();
    CHECK(player.sees("Cadet Demoted, with −10 merit"));
    surrender();
    REQUIRE(player.at("Defeat"));
    CHECK_FALSE(player.sees("Demoted"));
}

/// As WCAG 2 defines it.
double contrast(Colour light, Colour dark) {
    const auto luminance = [](Colour colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue);
    };
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

TEST_CASE("every ink can be read on shaded paper, and every paint on lit steel") {
    for (const Colour ink : {theme::ink, theme::faintInk, theme::inks.blue, theme::inks.red}) {
        for (const Colour stock : {theme::paper, theme::manila})
            CHECK(contrast(stock.dimmed(0.82F), ink) >= 4.5);
    }
    for (const Colour paint : {theme::foam, theme::mist, theme::brightBrass})
        CHECK(contrast(paint, theme::steel.dimmed(1.16F)) >= 4.5);
    CHECK(contrast(theme::foam, theme::hazeGrey.dimmed(1.16F)) >= 4.5);
    for (const Colour lamp : {theme::brass, theme::sides.blue, theme::sides.red})
        CHECK(contrast(theme::foam, lamp.dimmed(0.46F * 1.16F)) >= 4.5);
    CHECK(contrast(theme::foam, theme::slate.dimmed(1.36F)) >= 4.5);
}

}  // namespace

}  // namespace battleship
