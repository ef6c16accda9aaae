#include "game/present/playback.hpp"

#include <set>

#include <doctest/doctest.h>

#include "game/media/geometry.hpp"
#include "game/present/battle_driver.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

Duel computersUnder(const SharedRules& rules, Seed seed, const std::string& level = "captain") {
    return Duel({rules,
                 seatsFor(Mode::ComputerVsComputer, {shippedLevel(level), shippedLevel(level)}),
                 seed});
}

Playback playbackOf(const Duel& duel) {
    return {ShownBattle(duel.record(), 0), Remarks(shippedConfig().messages, duel.setup().seed)};
}

TurnReport nextTurn(Duel& duel) {
    return *duel.fire(duel.shotRequest()->think());
}

TEST_CASE("nothing on show changes, and no cue tells the outcome, before the shell lands") {
    Duel duel = computersUnder(shippedRules("pacific"), 1);
    Playback playback = playbackOf(duel);
    while (!duel.winner()) {
        const ShownBattle before = playback.shown();
        playback.play(nextTurn(duel), 0.2F);
        for (const Cue& cue : playback.advance(0.5F)) CHECK(cue.shot == Shot{cue.shot.cell});
        CHECK(playback.shown() == before);
        playback.advance(5);
        CHECK(playback.shown().log.size() == before.log.size() + 1);
    }
}

TEST_CASE("skipping reaches the same state as watching") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        Duel duel = computersUnder(rules, 2);
        Playback watched = playbackOf(duel);
        Playback skipped = playbackOf(duel);
        while (!duel.winner()) {
            const TurnReport report = nextTurn(duel);
            watched.play(report, 0.3F);
            skipped.play(report, 0.3F);
            while (watched.busy()) watched.advance(0.016F);
            skipped.skip();
            skipped.advance(0);
            REQUIRE(skipped.shown() == watched.shown());
        }
        CHECK(watched.shown().winner == duel.winner());
    }
}

TEST_CASE("at every level a shot is shown in under 0.9 s, and a sinking in under 2 s") {
    for (const Level& level : shippedConfig().levels) {
        Duel duel = computersUnder(shippedRules("pacific"), 3);
        Playback playback = playbackOf(duel);
        while (!duel.winner()) {
            const TurnReport report = nextTurn(duel);
            playback.play(report, toFloat(level.thinkingDelayMs) / 1000);
            playback.advance(report.shots.front().sunk ? 1.99F : 0.89F);
            REQUIRE_FALSE(playback.busy());
        }
    }
}

TEST_CASE("thinking on a worker thread gives the same match as thinking in place") {
    const auto logWith = [](Worker::Pace pace) {
        Worker worker(pace);
        BattleDriver driver(computersUnder(shippedRules("salvo"), 4), shippedConfig().messages,
                            worker, [](const Record&) {});
        while (!driver.shown().winner) driver.update(1, 1);
        return driver.shown().log;
    };
    CHECK(logWith(Worker::Pace::Background) == logWith(Worker::Pace::Immediate));
}

TEST_CASE("remarks are drawn from the whole list, and never twice running") {
    const Messages& messages = shippedConfig().messages;
    Remarks remarks(messages, 5);
    for (const auto& [occasion, list] : messages) {
        std::set<std::string> drawn;
        std::string last;
        for (int draw = 0; draw < 300; ++draw) {
            const std::string remark = remarks.on(occasion);
            REQUIRE(remark != std::exchange(last, remark));
            drawn.insert(remark);
        }
        CHECK(drawn == std::set(list.begin(), list.end()));
    }
}

TEST_CASE("a list of one remark is still used") {
    Remarks remarks({{Occasion::Hit, {"Boom"}}}, 6);
    CHECK(remarks.on(Occasion::Hit) == "Boom");
    CHECK(remarks.on(Occasion::Hit) == "Boom");
}

}  // namespace
}  // namespace battleship
