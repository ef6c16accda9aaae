#include <regex>

#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "engine/rules/cell.hpp"
#include "engine/rules/cell_set.hpp"
#include "game/media/input.hpp"
#include "game/present/layout/battle_layout.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/two_windows.hpp"

namespace battleship {

// The build makes up a language, "xx", from the catalogue: a third longer, with no plain letter.

namespace {

/// Runs the rest of the test once in that language, and once in each real one.
std::string eachLanguage() {
    std::string chosen = "tlh:xx_YY.UTF-8";
    SUBCASE("xx") {}
    for (const std::string& id : shippedTranslations()) {
        SUBCASE(id.c_str()) {
            chosen = id;
        }
    }
    return chosen;
}

bool isLanguageName(const std::string& text) {
    static const auto languages = languagesIn(builtFolders().catalogues());
    return std::ranges::count(languages, text, &Language::name) > 0;
}

/// The navies' initials, paths, and the names and lines of files are the same in every language.
/// Only in the made-up language can English be told by its letters.
bool hasEnglish(const std::string& text) {
    if (tr("Menu") != "ṀṀéñüü" || isLanguageName(text)) return false;
    static const std::regex neverTranslated(R"(PBF|IRF|/\S+|\S*\.csv|pacific-fleet|"\S+"\S*)");
    static const std::regex word("[A-Za-z]{2}");
    return std::regex_search(std::regex_replace(text, neverTranslated, ""), word);
}

bool holds(const Rect& outer, const Rect& inner) {
    return outer.inset(-1).contains(inner.at(0, 0)) && outer.inset(-1).contains(inner.at(1, 1));
}

void checkWords(const Scene& scene, const Viewport& viewport) {
    RecordingCanvas canvas(viewport);
    scene.draw(canvas);
    for (const auto& word : canvas.words) {
        INFO(scene.title(), " at ", viewport.pixels().x, ": ", word.name);
        CHECK_FALSE(hasEnglish(word.name));
        const bool cutShort = word.name.ends_with("…") && !word.name.ends_with(" …") &&
                              word.name != tr("Counting…") && word.name != "…";
        CHECK_FALSE(cutShort);
        CHECK(holds(viewport.bounds(), word.area));
        for (const auto& widget : scene.controls().widgets()) {
            if (widget->shown() && widget->area().contains(word.area.centre()))
                CHECK(holds(widget->area(), word.area));
        }
        for (const auto& other : canvas.words) {
            const Rect reach = word.area.inset(1 - other.area.width / 2, 3 - other.area.height / 2);
            if (other.name != word.name && reach.contains(other.area.centre()))
                FAIL_CHECK("runs into ", other.name);
        }
    }
}

/// Looks over the top scene in a tall window, a wide one, the usual one and the smallest.
void inspect(Player& player) {
    const Scene& scene = player.game.scene();
    CHECK_FALSE(hasEnglish(player.game.title()));
    for (const auto& widget : scene.controls().widgets()) CHECK_FALSE(hasEnglish(widget->tip()));
    for (const Viewport viewport :
         {Viewport(960, 1150), Viewport(1920, 800), Viewport(1280, 720), Viewport(960, 600)}) {
        player.resize(viewport);
        checkWords(scene, viewport);
    }
}

void tour(Player& player, const std::string& ids) {
    for (const std::string& id : wordsOf(ids, " ")) {
        player.click(id);
        player.send(Input::Kind::Move, {});
        player.wait(1);
        inspect(player);
    }
}

TEST_CASE("in any language, no screen of a match shows English or overflows") {
    const Speaking language(eachLanguage());
    const ScratchFolder folder;
    const WorkingFolder inFolder(folder.path());
    folder.write(
        "fleet.csv",
        "Carrier,A1,HR\nBattleship,A1,VD\nCruiser,A6,HR\nDestroyer,A7,HR\nSubmarine,A8,HR");
    Player player({.seed = 2}, {.speed = 8, .level = "admiral"});
    inspect(player);
    tour(player, "service back replays back help done settings done pvc start");
    player.clickEach("formations import file-0");
    tour(player,
         "retry ok shuffle menu cancel save-formation save formations delete-0 cancel "
         "export save export save cancel cancel back confirm hint yes "
         "pause surrender cancel quit continue");
    for (const Cell cell : CellSet::wholeOf({}).cells()) {
        player.tap(player.target(cellName(cell)));
        player.wait(0.2F);
        inspect(player);
        player.settle();
        if (player.game.scene().title() != tr("Your turn")) break;
    }
    player.wait(3);
    tour(player, "debrief");
    player.waitForAnalyst();
    tour(player, "next sides back replay play");
    player.waitForAnalyst();
    tour(player,
         "step timeline back menu service back replays delete-0 cancel back settings erase");
}

TEST_CASE("in any language, two players and a spectator meet no English and no overflow") {
    const Speaking language(eachLanguage());
    Player player({.seed = 1, .seedChosen = true});
    tour(player,
         "quick pause quit pvp rules-sea-battle start ready menu pvp rules-salvo start ready "
         "shuffle confirm ready shuffle confirm ready");
    for (const Cell cell : cellsAt("A1 A1 A1 B1 C1 D1 E1 F1")) {
        for (const Side side : bothSides) player.click(player.target(cellName(cell), side));
        inspect(player);
    }
    tour(player, "fire pause quit continue card-0 ready pause surrender yes");
    player.wait(3);
    tour(player, "menu cvc series start back resume faster faster faster faster");
    player.wait(60);
    tour(player, "keep game-1");
}

TEST_CASE("in any language, no screen with weapons shows English or overflows") {
    const Speaking language(eachLanguage());
    Player player({.seed = 2}, {.speed = 4, .level = "admiral"});
    player.armed = true;
    tour(player,
         "pvc rules-task-force custom weapon-sonar back cancel keep edit delete yes "
         "rules-task-force start shuffle confirm pause help done resume");
    int turn = 0;
    for (const Cell cell : CellSet::wholeOf({}).cells()) {
        player.settle();
        if (player.game.scene().title() != tr("Your turn")) break;
        tour(player, "weapon-" + armedToTheTeeth().weapons.blue[++turn / 3 % 5].id);
        player.tap(player.target(cellName({cell.y, cell.x})));
        player.wait(0.2F);
        inspect(player);
    }
    player.wait(3);
    tour(player, "debrief");
    player.waitForAnalyst();
    for (int shot = 0; shot < 30; ++shot) tour(player, shot == 15 ? "sides" : "next");
    tour(player, "back replay play");
    for (int shot = 0; shot < 30; ++shot) tour(player, "step");
}

TEST_CASE("in any language, the hunt's calendar shows no overflow in any month or on any weekday") {
    const Speaking language(eachLanguage());
    Player player;
    for (int month = 0; month < 12; ++month) {
        player.today += std::chrono::days(31);
        tour(player, "daily back");
    }
}

TEST_CASE("in any language, the campaign and the daily hunt show no English and no overflow") {
    const Speaking language(eachLanguage());
    Player player({.seed = 2}, {.speed = instantSpeed});
    const auto win = [&] {
        player.fireAt({player.peekAtEnemy().front()});
        inspect(player);
        player.winByPeeking();
        player.waitForAnalyst();
        inspect(player);
    };
    tour(player, "campaign mission-red-fleet");
    for (Mission& mission : player.config.campaign.missions) mission.starsToOpen = 0;
    for (const Mission& mission : player.config.campaign.missions) {
        tour(player, "mission-" + mission.id() + " start shuffle confirm pause resume");
        if (mission.rules->turn == TurnRule::Salvo) {
            player.clickEach("pause surrender yes");
            player.wait(5);
            player.waitForAnalyst();
            tour(player, "menu");
        } else {
            win();
            player.press(Key::Escape);
        }
    }
    tour(player, "back daily earlier later start hint cancel pause surrender cancel resume");
    win();
    tour(player, "menu back quick");
    win();
    tour(player, "menu replays back service");
    player.choose("tabs", 1, 2);
    inspect(player);
}

TEST_CASE("in any language, no rank overflows the service record or the end of a match") {
    const Speaking language(eachLanguage());
    for (int rank = 0; rank <= topRank; ++rank) {
        Player player({.seed = 2}, {.speed = instantSpeed});
        ServiceRecord service;
        service.merit = (meritFor(rank) + meritFor(rank + 1)) / 2;
        REQUIRE(saveServiceRecord({.playerData = player.home.path()}, service));
        tour(player, "service back");
        player.clickEach("quick pause surrender yes");
        player.wait(5);
        player.waitForAnalyst();
        inspect(player);
    }
}

TEST_CASE("in any language, a tournament shows no English and no overflow") {
    const Speaking language(eachLanguage());
    Player player({.seed = 1}, {.speed = 8, .rules = "task-force"});
    tour(player, "tournament entrant-expert");
    player.choose("series", 2, 3);
    player.click("start");
    player.wait(2);
    player.waitForAnalyst();
    tour(player, "pick-1-blue next");
    player.waitForAnalyst();
    tour(player,
         "pick-red watch highlights back quit quick pause quit continue delete-0 cancel back "
         "tournament start cancel last next skip game-1 back onward");
    for (int tie = 1; tie < 6; ++tie) player.clickEach("next skip onward");
    tour(player, "next skip onward");
    player.wait(3);
    inspect(player);
    tour(player, "back back tournament");
}

TEST_CASE("in any language, playing a friend shows no English and no overflow") {
    const Speaking language(eachLanguage());
    TwoWindows two;
    auto& [network, host, guest] = two;
    tour(guest, "friend paste");
    tour(host, "friend role");
    host.choose("route", 1, 2);
    tour(host, "start about-brokers ok");
    host.choose("route", 0, 2);
    host.clickEach("rules-task-force start");
    guest.wait(1.5F);
    inspect(guest);
    tour(guest, "battle-0");
    inspect(host);
    tour(host, "let-in");
    inspect(guest);
    tour(guest, "start chat phrase-0 shuffle confirm chat mute-chat back");
    tour(host, "shuffle confirm");
    network->silent = true;
    host.wait(9);
    inspect(guest);
    network->silent = false;
    host.wait(9);
    tour(host, "pause surrender yes");
    host.wait(3);
    tour(guest, "rematch");
    tour(host, "menu replays");
    inspect(guest);

    for (const bool reveals : {true, false}) {
        Player player;
        Rogue rogue(*player.network, hostAlone(player));
        rogue.name = "Ж";
        rogue.reveals = reveals;
        rogue.afterCommitting = [](Fleet& fleet) { std::ranges::reverse(fleet); };
        player.meanwhile = [&] { rogue.poll(); };
        player.wait(1);
        player.clickEach("shuffle confirm pause surrender yes");
        player.wait(3);
        inspect(player);
    }
}

TEST_CASE("in any real language, every remark and every piece of advice fits its slip") {
    const Config& config = shippedConfig();
    const Viewport smallest(960, 600);
    const Rect battleSlip = layout::Battle(smallest.bounds(), true, true).radios.red;
    const Rect viewerSlip = layout::Viewer(smallest.bounds()).radios.red;
    const Level& level = config.defaultLevel();
    const Nameplate speaker(config.levels, between(level, level, shippedRules("classic"), 1).setup,
                            Side::Red);
    std::vector<std::string> remarks;
    std::map<std::string, Messages> voices = config.voices;
    voices["crew"] = config.messages;
    for (const auto& [commander, voice] : voices) {
        for (const auto& [occasion, lines] : voice)
            remarks.insert(remarks.end(), lines.begin(), lines.end());
    }
    const auto checkWhole = [](const RecordingCanvas& canvas, const std::string& text) {
        std::string drawn;
        for (const auto& word : canvas.words) drawn += ' ' + word.name;
        if (!drawn.ends_with(text)) FAIL_CHECK(text, " is cut short:", drawn);
    };
    for (const std::string& id : shippedTranslations()) {
        const Speaking language(id);
        for (const std::string& remark : remarks) {
            RadioPanel panel;
            panel.update(1, {{}, {fromConfig(remark)}});
            for (const Rect& slip : {battleSlip, viewerSlip}) {
                RecordingCanvas canvas(smallest);
                panel.draw(canvas, slip, Side::Red, speaker);
                checkWhole(canvas, trConfig(remark));
            }
        }
        for (const Mission& mission : config.campaign.missions) {
            for (const auto& [moment, advice] : mission.advice) {
                if (moment == Moment::Deployment || moment == Moment::Victory) continue;
                RecordingCanvas canvas(smallest);
                drawAdvice(canvas, battleSlip, trConfig(advice));
                checkWhole(canvas, trConfig(advice));
            }
        }
    }
}

TEST_CASE("a change of language rewords every scene that is open") {
    const Speaking english("en");
    const auto inspectUnderSettings = [](Player& player, const std::vector<std::string>& ways) {
        player.click("settings");
        player.settings.language = "xx";
        player.wait();
        REQUIRE(hasEnglish("Menu"));
        for (const std::string& way : ways) {
            for (const auto& word : player.look().words)
                CHECK_MESSAGE(!hasEnglish(word.name), word.name);
            player.click(way);
        }
        player.settings.language.clear();
        player.wait();
    };
    Player player({.seed = 2}, {.speed = 8});
    player.clickEach("quick pause quit");
    inspectUnderSettings(player, {"done", "campaign"});
    player.clickEach("start shuffle confirm");
    player.fireAt({player.peekAtEnemy().front()});
    player.click("pause");
    inspectUnderSettings(player, {"done", "resume", "pause", "quit"});
    player.clickEach("tournament start next watch");
    player.wait(6);
    player.clickEach("play back");
    inspectUnderSettings(player, {"done", "resume", "back"});
}

TEST_CASE(
    "the terminal speaks the language with no system locale, and files and protocols do not") {
    Program program;
    program.launcher = "LC_ALL=C LANGUAGE=xx";
    const Ran game =
        program.run("text --seed 1 --record match.json",
                    "?\n1\n4\n1\n?\nA1\nC3\nA1 A9\nA1 A5\nrandom\n?\n0\n" + shotLines(0, 100));
    const std::regex typedOrId(R"(random|pvc|pacific|expert)");
    for (const std::string& line :
         wordsOf(game.output + program.run("review match.json").output, "\n"))
        CHECK_MESSAGE(!hasEnglish(std::regex_replace(line, typedOrId, "")), line);

    const auto machineOutput = [&] {
        return program.run("review match.json --json").output +
               program.run("bot --level expert --seed 1", "place\nincoming A1\nincoming A1\n")
                   .output;
    };
    const std::string translated = machineOutput();
    program.launcher.clear();
    CHECK(translated == machineOutput());
    CHECK(isAscii(decodeUtf8(contentsOf(program.home.path() / "match.json"))));
}

}  // namespace

}  // namespace battleship
