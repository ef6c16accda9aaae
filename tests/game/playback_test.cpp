#include "game/present/playback/playback.hpp"

#include <doctest/doctest.h>

#include "game/media/geometry.hpp"
#include "game/present/session/live_match.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/session/worker.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

Record computersUnder(const SharedRules& rules, Seed seed) {
    return between(shippedLevel("captain"), shippedLevel("captain"), rules, seed);
}

Playback playbackOf(const Record& record, RemarkDealer& remarks) {
    return {ShownBattle(record, 0), Radio(shippedConfig(), remarks, record.setup)};
}

TEST_CASE(
    "nothing on show changes, and no cue tells any outcome but a win, before the shell lands") {
    const Record record = playedOn(computersUnder(shippedRules("pacific"), 1));
    RemarkDealer remarks;
    Playback playback = playbackOf(record, remarks);
    for (const Move& move : record.log) {
        const ShownBattle before = playback.shown();
        playback.play(move, 0.2F);
        for (const Cue& cue : playback.advance(0.5F))
            CHECK((std::holds_alternative<cue::Aim>(cue) ||
                   std::holds_alternative<cue::Launch>(cue) ||
                   (!move.next && std::holds_alternative<cue::LastShot>(cue))));
        CHECK(playback.shown() == before);
        playback.advance(5);
        CHECK(playback.shown().log.size() == before.log.size() + 1);
    }
}

TEST_CASE("skipping reaches the same state as watching") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        const Record record = playedOn(computersUnder(rules, 2));
        RemarkDealer heardWatching;
        RemarkDealer heardSkipping;
        Playback watched = playbackOf(record, heardWatching);
        Playback skipped = playbackOf(record, heardSkipping);
        for (const Move& move : record.log) {
            watched.play(move, 0.3F);
            skipped.play(move, 0.3F);
            while (watched.busy()) watched.advance(0.016F);
            skipped.skip();
            skipped.advance(0);
            REQUIRE(skipped.shown() == watched.shown());
        }
        CHECK(watched.shown().winner == record.winner());
    }
}

TEST_CASE("at every level a shot is shown in under 0.9 s, and a sinking in under 2 s") {
    for (const Level& level : shippedConfig().levels) {
        const Record record = playedOn(computersUnder(shippedRules("pacific"), 3));
        RemarkDealer remarks;
        Playback playback = playbackOf(record, remarks);
        for (const Move& move : record.log) {
            playback.play(move, toFloat(level.thinkingDelayMs) / 1000);
            playback.advance(move.answer.shots.front().sunk ? 1.99F : 0.89F);
            REQUIRE_FALSE(playback.busy());
        }
    }
}

TEST_CASE("any weapon has landed within 2 s, and tells nothing in its first instant") {
    Random random(1);
    int weapons = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        const Record record = playedOn(
            between(shippedLevel("beginner"), shippedLevel("expert"),
                    seed < 5 ? shippedRules("task-force") : randomPlayableRules(random), seed));
        RemarkDealer remarks;
        Playback playback = playbackOf(record, remarks);
        for (const Move& move : record.log) {
            const PerSide<ShownOcean> before = playback.shown().oceans;
            playback.play(move, 0);
            if (std::holds_alternative<WeaponUse>(move.order)) {
                ++weapons;
                playback.advance(0.01F);
                REQUIRE(playback.shown().oceans == before);
                playback.advance(1.98F);
                REQUIRE(playback.shown().log.back().answer == move.answer);
                // A sinking takes its own time.
                if (std::ranges::count(move.answer.shots, Outcome::Sunk, &Shot::outcome) == 0)
                    REQUIRE_FALSE(playback.busy());
            }
            playback.advance(10);
        }
    }
    CHECK(weapons > 100);
}

TEST_CASE("thinking on a worker thread gives the same match as thinking in place") {
    const auto logWith = [](Worker::Pace pace) {
        Worker worker(pace);
        RemarkDealer remarks;
        PlaybackDriver driver(
            std::make_shared<LiveMatch>(computersUnder(shippedRules("salvo"), 4), worker),
            shippedConfig(), remarks, 0);
        while (!driver.shown().winner) driver.update(1, 1);
        return driver.shown().log;
    };
    CHECK(logWith(Worker::Pace::Background) == logWith(Worker::Pace::Immediate));
}

TEST_CASE("a computer that is still thinking holds up no poll, and fires once when it is let") {
    Worker worker(Worker::Pace::Background);
    std::promise<void> release;
    worker.submit([busy = release.get_future()] { busy.wait(); });
    int saves = 0;
    LiveMatch match(computersUnder(shippedRules("classic"), 1), worker,
                    [&](const Record&) { ++saves; });
    match.letComputerFire(true);
    match.poll();
    CHECK(saves == 0);

    release.set_value();
    for (int poll = 0; poll < 5; ++poll) {
        worker.submit([] {}).wait();
        match.poll();
    }
    CHECK(saves == 1);
}

}  // namespace
}  // namespace battleship
