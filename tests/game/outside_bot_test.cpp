// The refereeing of an outside bot, with no process. bot_process_test.cpp has real ones.

#include <set>

#include <doctest/doctest.h>

#include "engine/career/service_record.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/rules/placement.hpp"
#include "engine/text/unicode.hpp"
#include "game/terminal/bot.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scripted_bot.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

using BotLines = std::vector<std::string>;

/// Fires along the rows, and says `otherwise` to all else.
ScriptedBot::Script alongTheRows(const std::string& otherwise) {
    return [otherwise, next = 0](const std::string& line) mutable -> std::string {
        if (line == "new") next = 0;
        if (line != "fire") return otherwise;
        ++next;
        return cellName({(next - 1) % 10, (next - 1) / 10});
    };
}

/// The same, but for its answer to lines that begin so.
ScriptedBot::Script answering(const std::string& start, const std::string& reply) {
    return [=, usual = alongTheRows("ok")](const std::string& line) {
        return line.starts_with(start) ? reply : usual(line);
    };
}

Record scriptedAgainst(const std::string& level, const std::string& rules, Seed seed = 1) {
    return between(ScriptedBot::level(), shippedLevel(level), shippedRules(rules), seed);
}

TEST_CASE("the game's own bot, refereed as an outside one, finds no fault in what it is told") {
    Random random(4);
    std::vector<SharedRules> ruleSets = shippedConfig().ruleSets;
    while (ruleSets.size() < 30) ruleSets.push_back(randomPlayableRules(random));
    for (const SharedRules& rules : ruleSets) {
        Bot served(shippedLevel("captain"), rules, 1);
        ScriptedBot bot{[&](const std::string& line) { return served.reply(line).value(); }};
        const Record record =
            bot.play(between(ScriptedBot::level(), shippedLevel("expert"), rules, random.next()));
        CHECK_MESSAGE(!record.forfeit, describe(record.forfeit.value_or(Forfeit{})).english());
        CHECK(bot.heard.back().starts_with("reveal "));
        // The protocol has one chart for both oceans.
        if (record.setup.rules->charts.blue != record.setup.rules->charts.red) continue;
        for (std::size_t line = 0; line < bot.said.size(); ++line)
            CHECK_MESSAGE(!bot.said[line].starts_with("error"), bot.heard[line], ": ",
                          bot.said[line]);
    }
}

TEST_CASE("an outside bot is told the game line by line, and its own fleet is the one in play") {
    const std::string fleet =
        "Submarine,A9,HR Carrier,A1,HR Battleship,A3,HR Cruiser,A5,HR Destroyer,J7,VD";
    ScriptedBot bot{answering("place", fleet)};
    Record start = scriptedAgainst("beginner", "pacific");
    start.fleets.red =
        fleetOn({"ee........", "", "aaaaa.....", "bbbb......", "ccc.......", "ddd......."},
                *start.setup.rules);
    const Record record = bot.play(start);

    CHECK(BotLines(bot.heard.begin(), bot.heard.begin() + 9) ==
          BotLines{"opponent computer", "new", "place", "fire", "result A1 hit", "fire",
                   "result B1 sunk Submarine,A1,HR", "fire", "result C1 miss"});
    CHECK(bot.heard[9] == "incoming " + cellName(record.log[3].answer.shots.front().cell));
    CHECK(bot.heard.back() ==
          "reveal Carrier,A3,HR Battleship,A4,HR Cruiser,A5,HR Destroyer,A6,HR Submarine,A1,HR");
    CHECK(record.fleets.blue.back() == Ship{"Submarine", {cellAt("A9"), Axis::Across, 2}});
    CHECK(bot.environment.at("BATTLESHIP_FLEET") ==
          "Carrier:5 Battleship:4 Cruiser:3 Destroyer:3 Submarine:2");
}

TEST_CASE("a bot that knows neither place nor order gets a random fleet, and fires plain shots") {
    for (const std::string shrug : {"error unknown command", "ok", "OK"}) {
        ScriptedBot bot{alongTheRows(shrug)};
        Rules rules = armedToTheTeeth();
        const Record record =
            bot.play(between(ScriptedBot::level(), shippedLevel("beginner"), shared(rules), 1));
        CHECK(record.ending()->cause == Ending::Cause::FleetSunk);
        CHECK(checkFleet(rules, Side::Blue, record.fleets.blue));
        CHECK(bot.heard[3] == "order 10 sonar straddle torpedo air-strike broadside");
        CHECK(bot.heard[4] == "fire");
    }
}

TEST_CASE("each kind of wrong answer forfeits with its reason, which the record keeps") {
    struct Case {
        std::string rules, line, reply, reason;
    };
    const ScratchFolder folder;
    for (const auto& [rules, line, reply, reason] : std::vector<Case>{
             {"classic", "fire", "E5", "illegal move: E5 has already been fired at"},
             {"classic", "fire", "K11", R"("K11" is not a cell of the grid)"},
             {"classic", "fire", "A1 A2", "illegal move"},
             {"classic", "fire", "", "illegal move"},
             {"classic", "fire", "error no idea", R"("error no idea" is no order)"},
             {"classic", "fire", "\x1b[2J{}\xff", "illegal move"},
             {"salvo", "fire", "A1 A1 A2 A3 A4", "illegal move"},
             {"task-force", "order", "broadside E5", "costs 8"},
             {"classic", "place", "Carrier,A1,HR", "illegal fleet"},
             {"classic", "place", "all over", "illegal fleet"},
             {"classic", "new", "Hello there", R"(it answered "Hello there" to "new", and not ok)"},
             {"classic", "incoming", std::string(4000, 'x'), "and not ok"}}) {
        ScriptedBot bot{answering(line, reply)};
        REQUIRE(
            saveRecord(folder.path() / "match.json", bot.play(scriptedAgainst("beginner", rules))));
        const Record record = loadRecord(folder.path() / "match.json").value();
        const std::string told = describe(record.forfeit.value()).english();
        CHECK_MESSAGE(mentions(told, reason), told);
        CHECK(printable(told) == told);
        CHECK(record.winner() == Side::Red);
        CHECK(bot.heard.back().starts_with(line));
    }
}

TEST_CASE(
    "a bot lasts through rematches, and is started afresh after a forfeit or a change of rules") {
    ScriptedBot bot{alongTheRows("ok")};
    const Record first = bot.play(scriptedAgainst("admiral", "classic"));
    bot.play(Record::of(first.rematch()));
    CHECK(bot.starts == 1);
    CHECK(std::ranges::count(bot.heard, "new") == 2);
    CHECK(std::ranges::count(bot.heard, "opponent computer") == 1);

    CHECK(bot.play(scriptedAgainst("admiral", "salvo")).forfeit);
    CHECK(bot.starts == 2);
    bot.play(scriptedAgainst("admiral", "salvo"));
    CHECK(bot.starts == 3);
}

TEST_CASE("in a resumed game the bot is told every move so far, and keeps its fleet") {
    const SharedRules rules = shippedRules("task-force");
    Record half =
        playedOn(between(shippedLevel("captain"), shippedLevel("beginner"), rules, 3), 30);
    const Record whole = playedOn(half);
    half.setup.seats.blue.computer = ScriptedBot::level();
    Bot served(shippedLevel("captain"), rules, 1);
    ScriptedBot bot{[&](const std::string& line) { return served.reply(line).value(); }};

    const Record record = bot.play(half);
    CHECK_FALSE(record.forfeit);
    CHECK(record.fleets == whole.fleets);
    CHECK(std::ranges::count(bot.heard, "place") == 0);
}

TEST_CASE("an answer that comes after the game has ended is not taken for the next game's") {
    ScriptedBot bot{alongTheRows("ok")};
    const Record start = Record::of({shippedRules("pacific"), {{ScriptedBot::level()}, {}}, 1});
    Session session(start, seatsOf(start, {}, bot.bots.seats()));
    session.person(Side::Red)->deploy(
        fleetOn({"ee", "aaaaa", "bbbb", "ccc", "ddd"}, *start.setup.rules));
    while (bot.heard.back() != "fire") session.step();
    session.person(Side::Red)->surrender();
    session.step();
    CHECK(bot.heard.front() == "opponent human");
    CHECK(session.record().winner() == Side::Blue);

    CHECK_FALSE(bot.play(scriptedAgainst("admiral", "pacific")).forfeit);
    CHECK(bot.starts == 1);
}

TEST_CASE("a fault in hearing how a game ended costs no game, however soon the next begins") {
    ScriptedBot bot{answering("reveal", "What?")};
    const Record start = scriptedAgainst("admiral", "classic");
    Session hurried(start, seatsOf(start, {}, bot.bots.seats()));
    while (!hurried.record().isOver()) hurried.step();
    for (int game = 2; game <= 3; ++game) {
        CHECK_FALSE(bot.play(start).forfeit);
        CHECK(bot.starts == game);
        CHECK(std::ranges::count(bot.heard, "opponent computer") == game);
    }
}

TEST_CASE("a match against an outside bot neither earns nor costs merit") {
    std::set<Side> winners;
    for (const std::string level : {"admiral", "beginner"}) {
        Record record = playedOn(
            between(shippedLevel(level), shippedLevel("expert"), shippedRules("classic"), 2));
        winners.insert(record.winner().value());
        record.setup.seats = {{}, {ScriptedBot::level()}};
        ServiceRecord service{.merit = 20};
        const Earnings earnings = service.add(record, {});
        CHECK(service.merit == 20);
        CHECK(earnings.medals.empty());
        CHECK(service.opponents.at(0).wins == (record.winner() == Side::Blue ? 1 : 0));
    }
    CHECK(winners.size() == 2);
}

}  // namespace
}  // namespace battleship
