#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "engine/text/unicode.hpp"
#include "game/present/playback/playback.hpp"
#include "game/present/wording/commanders.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/own_config.hpp"
#include "tests/support/player.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

/// Every line that each side's radio shows as the match is watched.
PerSide<std::vector<Remark>> broadcastOf(const Record& record, const Config& config) {
    RemarkDealer remarks;
    Playback playback(ShownBattle(record, 0), Radio(config, remarks, record.setup));
    PerSide<std::vector<Remark>> heard;
    const auto listen = [&] {
        for (const Side side : bothSides) {
            const Remark& remark = playback.shown().radio[side];
            if (!remark.words.text.empty() && (heard[side].empty() || heard[side].back() != remark))
                heard[side].push_back(remark);
        }
    };
    listen();
    for (const Move& move : record.log) {
        for (playback.play(move, 0); playback.busy(); listen()) playback.advance(0.05F);
    }
    return heard;
}

std::ptrdiff_t timesHeard(const std::vector<Remark>& heard, const Lines& lines) {
    return std::ranges::count_if(heard, [&](const Remark& remark) {
        return std::ranges::count(lines, remark.words.text) > 0;
    });
}

Record duel(const std::string& rules = "classic") {
    return playedOn(
        between(shippedLevel("captain"), shippedLevel("expert"), shippedRules(rules), 4));
}

/// As if a person had given Blue's orders.
Record playedByHand(Record record) {
    record.setup.seats.blue.computer.reset();
    return record;
}

TEST_CASE("no remark comes round again before the rest of its list, or twice running") {
    RemarkDealer remarks;
    Random random(5);
    for (const auto& [occasion, list] : shippedConfig().messages) {
        std::string last;
        for (int round = 0; round < 30; ++round) {
            std::set<std::string> dealt;
            for (std::size_t draw = 0; draw < list.size(); ++draw) {
                const std::string remark = remarks.draw(list, random);
                REQUIRE(remark != std::exchange(last, remark));
                dealt.insert(remark);
            }
            REQUIRE(dealt == std::set(list.begin(), list.end()));
        }
    }
}

TEST_CASE("a list of one remark is still used, and one written twice counts once") {
    RemarkDealer remarks;
    Random random(6);
    CHECK(remarks.draw({"Boom"}, random) == "Boom");
    CHECK(remarks.draw({"Boom"}, random) == "Boom");
    for (int draw = 0; draw < 10; ++draw)
        CHECK(remarks.draw({"Boom", "Bang", "Bang"}, random) == (draw % 2 == 0 ? "Bang" : "Boom"));
}

TEST_CASE("rematches go through every greeting before one comes again") {
    const Config& config = shippedConfig();
    const Lines& greetings = config.voices.at("expert").at(Occasion::Opening);
    RemarkDealer remarks;
    Setup setup{shippedRules("classic"), {{}, {shippedLevel("expert")}}, 1};
    std::set<std::string> heard;
    for (std::size_t match = 0; match < greetings.size(); ++match, setup = setup.rematch())
        heard.insert(Radio(config, remarks, setup).onOpening().red.value().words.text);
    CHECK(heard == std::set(greetings.begin(), greetings.end()));
}

TEST_CASE("two commanders each speak in their own voice, from the greeting to the last word") {
    const Config& config = shippedConfig();
    const Record record = duel("task-force");
    const auto heard = broadcastOf(record, config);
    for (const Side side : bothSides) {
        const Messages& voice = config.voices.at(record.setup.seats[side].computer->id);
        const bool won = record.winner() == side;
        std::ptrdiff_t own = 0;
        for (const auto& [occasion, lines] : voice) own += timesHeard(heard[side], lines);
        CHECK(own == std::ssize(heard[side]));
        CHECK(timesHeard({heard[side].front()}, voice.at(Occasion::Opening)) == 1);
        CHECK(timesHeard({heard[side].back()},
                         voice.at(won ? Occasion::Victory : Occasion::Defeat)) == 1);
        CHECK(timesHeard(heard[side], voice.at(Occasion::Struck)) > 0);
        if (!won) CHECK(timesHeard(heard[side], voice.at(Occasion::LastShip)) == 1);
        for (const Remark& remark : heard[side])
            REQUIRE(remark.speaker == commanderOf(config.levels, record.setup, side));
    }
}

TEST_CASE("a crew reports every shot, and a commander lets most misses pass") {
    const Config& config = shippedConfig();
    const Record record = playedByHand(duel());
    const auto heard = broadcastOf(record, config);
    CHECK(std::ssize(heard.blue) >= std::ranges::count(record.log, Side::Blue, &Move::side));
    CHECK(heard.blue.front().speaker == nullptr);
    CHECK(heard.red.front().speaker->callSign == "Mako");

    const Messages& voice = config.voices.at("expert");
    const auto ofMisses = timesHeard(heard.red, voice.at(Occasion::Miss)) +
                          timesHeard(heard.red, voice.at(Occasion::Spared));
    CHECK(ofMisses > 0);
    CHECK(ofMisses <= std::ssize(record.log) / 5);
}

TEST_CASE("a player's own remarks are heard from the crew, or from commanders if there is none") {
    const Config config = configWith("messages.json", R"({"hit": ["Boom", "Bang"]})");
    const Lines& own = config.messages.at(Occasion::Hit);
    const auto played = broadcastOf(playedByHand(duel()), config);
    CHECK(timesHeard(played.blue, own) > 0);
    CHECK(timesHeard(played.red, own) == 0);

    const auto watched = broadcastOf(duel(), config);
    CHECK(timesHeard(watched.red, own) > 0);
    CHECK(timesHeard(watched.red, config.voices.at("expert").at(Occasion::Hit)) > 0);
}

TEST_CASE("a level with no commander keeps the crew's remarks") {
    const Config config = configWith("ai.json", R"({"expert": {"commander": null}})");
    const Record record = duel();
    CHECK(commanderOf(config.levels, record.setup, Side::Red) == nullptr);
    CHECK(emblemSprite(nullptr) == "commanders/unknown");
    CHECK(timesHeard(broadcastOf(record, config).red, config.messages.at(Occasion::Miss)) > 10);
}

TEST_CASE("a commander is laid over the shipped one, and checked") {
    const Config config = configWith("ai.json", R"({"expert": {"commander": {"call_sign": "Eel"}},
        "mate": {"strategy": "random", "commander": {"call_sign": "Limpet"}}})");
    const Commander& renamed = config.findLevel("expert")->commander.value();
    CHECK(renamed.callSign == "Eel");
    CHECK(flagshipSprite(&renamed) == "flagships/mako");
    CHECK(emblemSprite(&config.findLevel("mate")->commander.value()) == "commanders/unknown");

    checkOnlyFault("ai.json", R"({"mate": {"strategy": "random", "commander": {}}})",
                   "mate.commander.call_sign: missing");
    checkOnlyFault("ai.json", R"({"expert": {"commander": {"emblem": "../icons/x"}}})",
                   "emblem: expected a picture's name");
    checkOnlyFault("ai.json", R"({"expert": {"commander": {"dossier": ["a", "b", "c"]}}})",
                   "dossier: expected a list of 0 to 2 texts");
}

TEST_CASE("a player's description of a shipped level is still on its card") {
    Player player({}, {}, configWith("ai.json", R"({"expert": {"description": "Slow today."}})"));
    player.click("pvc");
    CHECK(player.sees("Slow today."));
}

TEST_CASE("a voice is laid over the shipped one, and checked") {
    const Messages voice =
        configWith("voices.json", R"({"expert": {"loss": ["Drat"]}})").voices.at("expert");
    CHECK(voice.at(Occasion::Loss) == Lines{"Drat"});
    CHECK(voice.at(Occasion::Hit) == shippedConfig().voices.at("expert").at(Occasion::Hit));
    checkOnlyFault("voices.json", R"({"expret": {}})", R"(did you mean "expert"?)");
    checkOnlyFault("voices.json", R"({"expert": {"opening": []}})", "expert.opening: expected");
}

TEST_CASE("each shipped commander has lines of their own for everything, and none misleads") {
    const std::map<Occasion, Lines> misleading{
        {Occasion::Miss, {" hit", "sunk", "sink", "burning"}},
        {Occasion::Spared, {" hit", "sunk", "close", "near", " far", "warm", "cold"}},
        {Occasion::Hit, {"miss", "splash", "sunk", "sink"}},
        {Occasion::Struck, {"miss", "sunk", "sink", "flagship"}}};
    std::set<std::string> everyLine;
    for (const Level& level : shippedConfig().levels) {
        const Messages& voice = shippedConfig().voices.at(level.id);
        CHECK(level.commander.value().dossier.size() == 2);
        CHECK(voice.size() == static_cast<std::size_t>(Occasion::Clear) + 1);
        for (const auto& [occasion, lines] : voice) {
            Lines barred = misleading.contains(occasion) ? misleading.at(occasion) : Lines{};
            barred.insert(barred.end(), hullIds.begin() + 1, hullIds.end());
            CHECK(lines.size() >= 3);
            for (const std::string& line : lines) {
                CAPTURE(line);
                CHECK(everyLine.insert(line).second);
                CHECK(std::ranges::none_of(barred, [&](const std::string& word) {
                    return mentions(' ' + lowerCase(line), word);
                }));
            }
        }
    }
}

}  // namespace
}  // namespace battleship
