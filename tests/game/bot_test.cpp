#include "game/terminal/bot.hpp"

#include <doctest/doctest.h>

#include "engine/bots/bot_words.hpp"
#include "engine/bots/typed_order.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/placement.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/program.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

Fleet fleetIn(const std::string& line, const Rules& rules) {
    Fleet fleet;
    std::istringstream words(line);
    for (std::string word; words >> word;)
        fleet.push_back(shipFrom(word, rules.fleets.red, rules.grid));
    return fleet;
}

std::string resultLine(const Shot& shot) {
    const std::string start = "result " + cellName(shot.cell);
    if (!shot.sunk) return start + (shot.struck() ? " hit" : " miss");
    return start + " sunk " +
           (shot.wreck ? wordsFor({{shot.sunk->id, *shot.wreck}}) : shot.sunk->id);
}

/// Referees one game, and returns the shots that it took.
int hunt(Bot& bot, const SharedRules& rules, const Fleet& fleet) {
    REQUIRE(bot.reply("new") == "ok");
    Observation seen(rules, Side::Red);
    while (!seen.afloat().empty()) {
        seen.add(answerAt(cellAt(bot.reply("fire").value()), fleet, seen));
        REQUIRE(bot.reply(resultLine(seen.shots().back())) == "ok");
    }
    REQUIRE(bot.reply("reveal " + wordsFor(fleet)) == "ok");
    return static_cast<int>(seen.shots().size());
}

TEST_CASE("the bot places and sinks a fleet at every level under every rule set") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& level : shippedConfig().levels) {
            Bot bot(level, rules, 1);
            const Fleet fleet = fleetIn(bot.reply("place").value(), *rules);
            CHECK(checkFleet(*rules, Side::Blue, fleet));
            CHECK(cellsAt(bot.reply("fire 5").value()).size() == 5);
            hunt(bot, rules, fleet);
            CHECK(bot.reply("fire")->starts_with("error"));
        }
    }
}

TEST_CASE("the bot plays Task Force through land, order and scanned, at every level") {
    const SharedRules ruleSet = shippedRules("task-force");
    const SharedRules rules = withIslandsDrawn(ruleSet, 1);
    for (const Level& level : shippedConfig().levels) {
        Bot bot(level, ruleSet, 1);
        REQUIRE(bot.reply("land " + namesOf(rules->landOf(Side::Red))) == "ok");
        const Fleet fleet = fleetIn(bot.reply("place").value(), *rules);
        REQUIRE(checkFleet(*rules, Side::Red, fleet));
        int weaponsUsed = 0;
        bool scanned = false;
        for (Observation seen(rules, Side::Red); !seen.afloat().empty();) {
            REQUIRE(bot.reply("order 10") == bot.reply("fire"));
            const std::string line =
                bot.reply(scanned ? "fire" : "order 10 sonar straddle torpedo air-strike broadside")
                    .value();
            const auto use = readTypedOrder(line, *rules, Side::Blue);
            const Order order = use ? Order(use->value()) : Fire{cellsAt(line)};
            weaponsUsed += use ? 1 : 0;
            const Answer answer = answerTo(order, fleet, seen);
            learn(seen, order, answer);
            scanned = answer.echo.has_value();
            if (scanned)
                REQUIRE(bot.reply("scanned " + line +
                                  (answer.echo == Echo::Clear ? " clear" : " contact")) == "ok");
            for (const Shot& shot : answer.shots) REQUIRE(bot.reply(resultLine(shot)) == "ok");
        }
        CHECK(weaponsUsed > (level.metInCampaign ? 1 : 2));
        CHECK(bot.reply("reveal " + wordsFor(fleet)) == "ok");
        bot.reply("new");
        CHECK(bot.reply("odds")->starts_with("exact 30093975536 "));
    }
}

TEST_CASE("a bad line about land or weapons gets its cause and changes nothing") {
    Bot bot(shippedLevel("captain"), shippedRules("task-force"), 3);
    CHECK(bot.reply("land A2 B1") == "error the land cuts A1 off from the rest of the water");
    for (const std::string line :
         {"land C3 C4", "scanned sonar I9 clear", "scanned sonar I2 contact"})
        REQUIRE(bot.reply(line) == "ok");
    const auto before = bot.reply("odds");
    for (const auto& [line, cause] :
         {std::pair{"land H8", "before the first shot"},
          {"land Z9", "Z9"},
          {"order", "SUPPLY from 0 to 10"},
          {"order 11", "SUPPLY from 0 to 10"},
          {"order 5 laser", "no weapon"},
          {"scanned sonar E5", "expected"},
          {"scanned broadside E5 clear", "not a scan"},
          {"scanned sonar J10 contact", "no open cell"},
          {"scanned sonar I2 clear", "no fleet agrees"},
          {"result C3 miss", "C3 is land"},
          {"result I9 hit", "cleared I9"},
          {"incoming C4", "C4 is land"},
          {"reveal Carrier,A1,HR Battleship,A5,HR Cruiser,A6,HR Submarine,A7,HR Destroyer,A8,HR",
           "disagrees"}}) {
        const std::string reply = bot.reply(line).value();
        CHECK_MESSAGE((reply.starts_with("error ") && occurrences(reply, cause) == 1), reply);
    }
    CHECK(bot.reply("odds") == before);
    CHECK(Bot(shippedLevel("captain"), shippedRules("classic"), 3).reply("land C3") ==
          "error this rule set draws no islands");
}

TEST_CASE("the bot remembers a revealed fleet until it meets a new opponent") {
    const SharedRules rules = shippedRules("classic");
    const Fleet fleet = fleetOn(
        {"", ".aaaaa", "", "...b...c", "...b...c", "...b...c", "...b", "", ".ddd...ee"}, *rules);
    Bot bot(shippedLevel("admiral"), rules, 2);
    bot.reply("opponent human");
    for (int game = 0; game < 2; ++game) hunt(bot, rules, fleet);
    CHECK(hunt(bot, rules, fleet) == 17);
    bot.reply("opponent human");
    CHECK(hunt(bot, rules, fleet) > 20);
}

TEST_CASE("a bad or impossible line gets one error line and changes nothing") {
    Bot bot(shippedLevel("captain"), shippedRules("classic"), 3);
    for (const std::string line :
         {"result A2 miss", "result B1 miss", "result E5 hit", "incoming C3"})
        REQUIRE(bot.reply(line) == "ok");
    const auto state = [&] {
        return std::array{bot.reply("odds"), bot.reply("fire"), bot.reply("place")};
    };
    const auto before = state();
    for (const std::string& line : std::vector<std::string>{
             "",
             "dance",
             "new game",
             "opponent alien",
             "fire 0",
             "fire -1",
             "fire 1 2",
             "fire 99999999999",
             "fire 2x",
             "result",
             "result K1 miss",
             "result E5 miss",
             "result A1 hit",
             "result E6 sunk",
             "result E6 sunk Carrier",
             "result E6 sunk Canoe",
             "incoming C3",
             "incoming Z9",
             "reveal",
             "reveal Carrier,A1",
             "reveal Carrier,A3,HR Battleship,A4,HR Cruiser,A6,HR Submarine,A7,HR Destroyer,A8,HR",
             "\xFF\x1B[2J",
             std::string(9000, 'x')}) {
        CAPTURE(line);
        const std::string reply = bot.reply(line).value();
        CHECK(reply.starts_with("error "));
        CHECK(printable(reply) == reply);
    }
    CHECK(state() == before);
}

TEST_CASE("the bot and the arena run from the command line, and touch no player data") {
    const Program program;
    const Ran bot =
        program.run("bot --level admiral --rules classic", "opponent human\r\nodds\nquit\nnew\n");
    CHECK(bot.output.starts_with("ok\nexact 30093975536 2407483864 "));
    CHECK(std::ranges::count(bot.output, '\n') == 2);

    CHECK(program.run("arena captain beginner --games 20 --seed 1").says("95% interval"));
    CHECK(program.run("arena captain beginner --games 20 --hider admiral --match-length 4 --json")
              .says("\"mean_shots\""));
    const Ran armed = program.run("arena captain beginner --games 20 --rules task-force --json");
    for (const char* field :
         {"mean_turns", "weapon_uses", "air-strike", "mean_rounds", "first_mover_wins"})
        CHECK(armed.says(field));
    CHECK(program.errors().empty());
    for (const std::string arguments : {"bot", "arena captain", "arena captain expert --games 0",
                                        "arena captain expert --hider moon"})
        CHECK(program.run(arguments).status == 2);
    CHECK_FALSE(std::filesystem::exists(program.home.path() / "data"));
}

TEST_CASE("the bot accepts a miss in water that an earlier shot of the same salvo ruled out") {
    Rules rules{.turn = TurnRule::Salvo, .showsWrecks = true, .shipsMayTouch = false};
    rules.fleets.blue = rules.fleets.red = {{"Ketch", 2}, {"Sloop", 2}, {"Boat", 1}};
    for (const Level& level : shippedConfig().levels) {
        Bot bot(level, shared(rules), 1);
        REQUIRE(bot.reply("result A1 sunk Boat,A1,HR") == "ok");
        CHECK(bot.reply("result B1 hit") == "error a wreck has already ruled out B1");
        CHECK(bot.reply("result B1 miss") == "ok");
        CHECK(bot.reply("result B1 miss") == "error B1 has already been fired at");
        CHECK(bot.reply("result B 2 miss") == "ok");
        // Three ships fire no more than three shots.
        CHECK(bot.reply("result A-2 miss") == "error a wreck has already ruled out A2");
        CHECK(cellsAt(bot.reply("fire 3").value()).size() == 3);
        CHECK(bot.reply("reveal Ketch,E5,HR Sloop,E8,HR Boat,A1,HR") == "ok");
    }
    rules.turn = TurnRule::OneShot;
    Bot bot(shippedLevel("expert"), shared(rules), 1);
    REQUIRE(bot.reply("result A1 sunk Boat,A1,HR") == "ok");
    CHECK(bot.reply("result B1 miss") == "error a wreck has already ruled out B1");
}

}  // namespace
}  // namespace battleship
