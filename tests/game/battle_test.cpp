#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"
#include "tests/support/two_players.hpp"

namespace battleship {
namespace {

const Opening againstComputer{.seed = 7, .mode = Mode::PlayerVsComputer};

TEST_CASE("a player goes from the menu to game over and a rematch, which starts fresh") {
    Player player;
    player.clickEach("pvc start");
    player.deployAtRandom();
    player.fightToTheEnd();
    REQUIRE((player.at("Victory") || player.at("Defeat")));
    CHECK(player.speaker.count(Sound::Victory) + player.speaker.count(Sound::Defeat) == 1);
    CHECK(player.speaker.count(Sound::Gun) ==
          player.speaker.count(Sound::Splash) + player.speaker.count(Sound::Explosion));
    CHECK(player.sees("Accuracy"));

    player.click("rematch");
    player.deployAtRandom();
    CHECK(player.at("Your turn"));
    CHECK(player.sees("No shots fired yet."));
    CHECK(player.shipsAfloat(Side::Blue).size() == 5);
    const PerSide<Rect> waters{player.waters(Side::Blue).water(), player.waters(Side::Red).water()};
    for (const auto& picture : player.look().pictures) {
        if (waters.blue.contains(picture.area.centre()) ||
            waters.red.contains(picture.area.centre()))
            CHECK_MESSAGE(!picture.name.starts_with("effects/"), picture.name);
    }
}

TEST_CASE("Beginner is chosen in the menu") {
    Player player;
    player.clickEach("pvc red-beginner start");
    player.deployAtRandom();
    CHECK(player.sees("Beginner"));
    CHECK_FALSE(player.sees("Expert"));
}

TEST_CASE("quick battle reaches the first shot in two clicks") {
    Player player;
    player.click("quick");
    player.tap(player.target("E5"));
    player.wait(0.1F);
    CHECK(player.speaker.count(Sound::Gun) == 1);
}

TEST_CASE("quick battle stays plain after a match with weapons, and says what a hit earns") {
    Player player({.seed = 1});
    player.clickEach("pvc rules-sea-battle back pvc rules-task-force start menu");
    CHECK(player.settings.rules == "task-force");
    player.clickEach("pvp back quick");
    CHECK(player.settings.twoPlayerRules == "sea-battle");
    CHECK(player.sees("SEA BATTLE RULES"));
    player.clickEach("pause quit pvc rules-pacific back quick");
    CHECK(player.sees("PACIFIC RULES"));
    CHECK(player.sees("A hit fires again"));
}

TEST_CASE("a cell is double-clicked, or clicked while a shell is in the air") {
    Player once(againstComputer);
    once.deployAtRandom();
    once.tap(once.target("E5"));
    once.settle();

    Player player(againstComputer);
    player.deployAtRandom();
    player.tap(player.target("E5"));
    player.wait(0.1F);
    SUBCASE("twice") {
        player.tap(player.target("E5"));
    }
    SUBCASE("elsewhere") {
        player.tap(player.target("G8"));
    }
    player.settle();
    CHECK(player.speaker.count(Sound::Gun) == once.speaker.count(Sound::Gun));
    CHECK(player.speaker.count(Sound::Refusal) == 0);
}

TEST_CASE("a cell already fired at is refused with the reason, and costs nothing") {
    Player player(againstComputer);
    player.deployAtRandom();
    player.click(player.target("E5"));
    player.settle();
    const int shots = player.speaker.count(Sound::Gun);
    player.click(player.target("E5"));
    CHECK(player.sees("E5 has already been fired at."));
    CHECK(player.speaker.count(Sound::Gun) == shots);
    CHECK(player.at("Your turn"));
}

TEST_CASE("a salvo is aimed, can be changed, and is fired as one") {
    Player player(againstComputer, {.rules = "salvo"});
    player.deployAtRandom();
    player.speaker.played.clear();
    for (const std::string cell : {"A1", "B2", "C3", "D4", "E5", "F6"})
        player.click(player.target(cell));
    CHECK(player.sees("The salvo is full."));
    player.click(player.target("E5"));
    CHECK(player.sees("Mark 1 more"));
    player.click("fire");
    CHECK(player.speaker.count(Sound::Gun) == 0);

    player.click(player.target("J10"));
    player.tap(player.control("fire").centre());
    player.wait(1.1F);
    CHECK(player.speaker.count(Sound::Gun) == 5);
    player.settle();
    player.click(player.target("J10"));
    CHECK(player.sees("J10 has already been fired at."));
    player.click(player.target("E5"));
    CHECK(player.speaker.count(Sound::Refusal) == 2);
}

TEST_CASE("the menu offers every rule set, a player's own too, and each plays to an end") {
    Config config = shippedConfig();
    config.ruleSets.push_back(shared(withShips(
        {.id = "strait", .name = "Strait", .grid = {16, 6}, .turn = TurnRule::Salvo}, {7, 1})));
    for (std::size_t index = 0; index < config.ruleSets.size(); ++index) {
        const Level& level = config.levels[index % config.levels.size()];
        Player watcher({}, {.speed = instantSpeed, .level = level.id}, config);
        watcher.click("cvc");
        if (index >= 6) watcher.click("rules-pages");
        watcher.click("rules-" + config.ruleSets[index]->id);
        watcher.click("start");
        CHECK(watcher.settings.watchedRules == config.ruleSets[index]->id);
        watcher.wait(15);
        CHECK(watcher.game.title().ends_with("wins"));
    }
}

TEST_CASE("a dialog is opened during battle and cancelled") {
    const auto logAfter = [](const std::string& detour) {
        Player player(againstComputer);
        player.deployAtRandom();
        player.tap(player.target("E5"));
        player.clickEach(detour);
        player.settle();
        std::vector<std::string> log;
        for (const auto& word : player.look().words) {
            if (layout::Battle(stage, false).log.contains(word.area.centre()))
                log.push_back(word.name);
        }
        REQUIRE_FALSE(log.empty());
        return log;
    };
    CHECK(logAfter("pause surrender cancel resume") == logAfter(""));
}

TEST_CASE("each side deploys and fights with a fleet of its own") {
    Rules rules = *shippedRules("pacific");
    rules.fleets.red = {{"raider", 3, "Sea Wolf", Hull::Submarine}};
    Player player(againstComputer, {.speed = instantSpeed, .level = "beginner"}, configOf(rules));
    player.deployAtRandom();
    player.clickEach("pause quit continue");
    CHECK(player.shipsAfloat(Side::Blue).size() == 5);
    player.fightToTheEnd();
    CHECK(player.sees("Sea Wolf"));
    CHECK_NOTHROW(player.find("ships/red/submarine-3"));
}

TEST_CASE("the computer's fleet is hidden until a surrender ends the match") {
    Player player(againstComputer);
    player.deployAtRandom();
    CHECK(player.shipsAfloat(Side::Red).empty());
    player.clickEach("pause surrender yes");
    CHECK(player.at("Defeat"));
    CHECK(player.shipsAfloat(Side::Red).size() == 5);
}

TEST_CASE("two players never see each other's fleet") {
    Player players({.seed = 8, .mode = Mode::PlayerVsPlayer});
    const auto noShipInView = [&] {
        return players.shipsAfloat(Side::Blue).empty() && players.shipsAfloat(Side::Red).empty();
    };
    for (const Side side : bothSides) {
        CHECK(noShipInView());
        players.click("ready");
        CHECK(players.shipsAfloat(opponent(side)).empty());
        players.deployAtRandom();
    }
    CHECK(noShipInView());
    players.click("ready");
    PerSide<std::vector<Cell>> left{CellSet::wholeOf({}).cells(), CellSet::wholeOf({}).cells()};
    while (players.game.title().ends_with("to fire")) {
        REQUIRE(noShipInView());
        const Side shooter = players.at("Player 1 to fire") ? Side::Blue : Side::Red;
        players.tap(players.waters(opponent(shooter)).areaOf(left[shooter].back()).centre());
        left[shooter].pop_back();
        players.wait(2.5F);
    }
    CHECK(players.game.title().ends_with("wins"));
    CHECK_FALSE(noShipInView());
}

TEST_CASE("two computers play to the end with both fleets in view, each at its own level") {
    Player watcher({.seed = 9, .mode = Mode::ComputerVsComputer},
                   {.level = "beginner", .blueLevel = "captain"});
    CHECK(watcher.shipsAfloat(Side::Blue).size() == 5);
    CHECK(watcher.shipsAfloat(Side::Red).size() == 5);
    watcher.wait(200);
    CHECK(watcher.sees("Weaver (Blue) beats Gooney (Red)."));
}

TEST_CASE("a faulty file is shown, and the game goes on") {
    Player player({.faults = {{"ai.json", 0, verbatim("expert.strategy: expected a word")}}});
    CHECK(player.sees("ai.json: expert.strategy: expected a word"));
    player.click("ok");
    CHECK(player.at("Menu"));
}

TEST_CASE("the first hint of a ranked match is asked about, and may be declined") {
    Player player({.seed = 1});
    player.clickEach("quick hint cancel hint yes hint");
    CHECK(player.at("Your turn"));
}

TEST_CASE(
    "pausing while a shell is in the air gives nothing away, and the side on show surrenders") {
    Player players({.mode = Mode::PlayerVsPlayer});
    deployBothInRows(players);
    std::string lastShot = "J10";
    std::string ending = "Player 2 wins";
    SUBCASE("a miss") {}
    SUBCASE("the winning shot") {
        for (const Cell cell : cellsAt("A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5")) {
            players.click(players.target(cellName(cell)));
            players.settle();
        }
        lastShot = "B5";
        ending = "Player 1 wins";
    }
    players.tap(players.target(lastShot));
    players.press(Key::Escape);
    CHECK(players.sees("Save and leave"));
    players.click("surrender");
    CHECK(players.sees("The Pacific Blue Fleet strikes its colours"));
    players.click("yes");
    CHECK(players.at(ending));
}

TEST_CASE("your own fleet list shows each ship's damage, and the enemy's never does") {
    Session session = battleOn(fiveRows, shippedRules("classic"));
    fire(session, "A1 A1 C1 C1 A5 A5 B5 B5");
    Record record = session.record();
    record.setup.seats.red.computer = shippedLevel("beginner");
    const ScratchFolder data;
    REQUIRE(saveRecord(data.path() / "saves" / "match.json", record));

    Player player({.resume = 1}, {}, shippedConfig(), data.path());
    const auto firesInListOf = [&](Side side) {
        const Rect list = layout::Battle(stage, false).frame.stations[side].plate;
        std::vector<float> places;
        for (const auto& picture : player.look().pictures) {
            if (picture.name.ends_with("glow") && list.contains(picture.area.centre()))
                places.push_back((picture.area.centre().x - list.x) / list.width);
        }
        return places;
    };
    REQUIRE(firesInListOf(Side::Blue).size() == 2);
    CHECK(firesInListOf(Side::Blue).back() < 0.2F);
    CHECK(firesInListOf(Side::Red).empty());
}

TEST_CASE("Enter fires a salvo that was marked by mouse, and the crew reports its hit") {
    Config config = shippedConfig();
    config.messages[Occasion::Hit] = {"We have her"};
    Player player({.seed = 3}, {.speed = instantSpeed, .rules = "salvo"}, config);
    player.click("quick");
    player.settle();

    const Record before = player.savedMatch();
    const std::vector<Cell> misses = (CellSet::wholeOf({}) - cellsUnder(before.fleets.red)).cells();
    for (const Cell cell :
         {before.fleets.red[0].berth.origin, misses[0], misses[1], misses[2], misses[3]})
        player.click(player.target(cellName(cell)));
    CHECK(player.sees("The salvo is ready"));
    player.press(Key::Enter);
    player.settle();
    CHECK(player.savedMatch().log.at(before.log.size()).answer.hits() == 1);
    CHECK(player.sees("We have her"));
}

TEST_CASE("a typed cell may have a hyphen or a space after its letter") {
    Player player({}, {.speed = instantSpeed});
    player.click("quick");
    for (const std::string typed : {"b-7", "b 7"}) {
        player.type(typed);
        player.press(Key::Enter);
    }
    CHECK(player.sees("B7 has already been fired at."));
    CHECK(player.speaker.count(Sound::Refusal) == 1);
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

TEST_CASE("two players give their names, and their score runs on through a save") {
    Player player({.seed = 1}, {.speed = instantSpeed});
    player.clickEach("pvp blue-name");
    player.type("{0} M%s");
    player.click("red-name");
    player.type("Tern");
    CHECK_FALSE(player.settings.muted);
    player.clickEach("start ready shuffle confirm ready shuffle confirm ready pause surrender yes");
    player.wait(3);
    CHECK(player.at("Tern wins"));
    CHECK(player.sees("{0} M%s Tern 0 : 1"));
    player.clickEach("rematch ready shuffle confirm menu continue");
    CHECK(player.sees("{0} M%s  (0 : 1)  Tern"));
}

TEST_CASE("the whole game plays by keyboard alone") {
    Player player({.seed = 4}, {.speed = instantSpeed});
    for (const Key key : {Key::Down, Key::Enter, Key::Enter}) player.press(key);
    REQUIRE(player.at("Deployment"));
    for (const std::string place : {"a1", "a2", "1 3", "j6r"}) {
        player.type(place);
        player.press(Key::Enter);
    }
    for (const Key key : {Key::Left, Key::Left, Key::Enter, Key::Enter}) player.press(key);
    CHECK(player.settings.lastFleet ==
          fleetOn({"aaaaa", "bbbb", "ccc", "", "", ".......eed", ".........d", ".........d"},
                  *shippedRules("pacific")));

    for (const Cell cell : CellSet::wholeOf({}).cells()) {
        if (!player.at("Your turn")) break;
        player.type(cellName(cell, cell.x % 2 == 0 ? Notation::Letters : Notation::Numbers));
        player.press(Key::Enter);
        player.settle();
    }
    player.wait(1);
    player.press(Key::Enter);
    CHECK(player.at("Deployment"));
    CHECK(player.speaker.count(Sound::Refusal) == 0);
}

TEST_CASE("a hint lights the likeliest cell") {
    Player player({.seed = 7, .mode = Mode::PlayerVsComputer});
    player.deployAtRandom();
    player.type("?");
    player.waitForAnalyst();
    CHECK(player.waters(Side::Red).cellAt(player.find("icons/star")) == cellAt("E5"));
}

}  // namespace
}  // namespace battleship
