#include <thread>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/analysis/debrief.hpp"
#include "engine/io/stored/player_files.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/present/session/highlight_reel.hpp"
#include "game/present/session/live_analysis.hpp"
#include "game/present/session/playback_driver.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

const Opening spectating{.seed = 3, .mode = Mode::ComputerVsComputer};

/// The analysis runs on its own thread, so this waits in real time.
void awaitWords(Player& player, const std::string& words) {
    for (int tries = 0; tries < 6000 && !player.sees(words); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        player.wait(0.05F);
    }
    CHECK(player.sees(words));
}

TEST_CASE("scrubbing either way shows what watching showed") {
    Worker worker(Worker::Pace::Immediate);
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        const Record start = between(shippedLevel("captain"), shippedLevel("expert"), rules, 1);
        RemarkDealer remarks;
        PlaybackDriver viewing(std::make_shared<LiveMatch>(start, worker), shippedConfig(), remarks,
                               0);
        const auto withoutRadio = [&] {
            ShownBattle shown = viewing.shown();
            shown.radio = {};
            return shown;
        };
        std::vector<ShownBattle> seenAtTurn{withoutRadio()};
        while (!viewing.atEnd()) {
            viewing.update(10, 1, true);
            seenAtTurn.push_back(withoutRadio());
        }
        Random random(2);
        for (int jump = 0; jump < 20; ++jump) {
            const std::size_t turns = jump == 0 ? seenAtTurn.size() - 1
                                                : random.below(static_cast<int>(seenAtTurn.size()));
            viewing.seek(turns);
            CHECK(withoutRadio() == seenAtTurn[turns]);
        }
    }
}

TEST_CASE("a spectator pauses, steps, hides the fleets, and reads the odds and the commentary") {
    Player watcher(spectating, {.rules = "classic", .level = "captain", .blueLevel = "captain"});
    watcher.press(Key::Space);
    watcher.wait(3);
    CHECK(watcher.sees("hunting the destroyer"));
    watcher.press(Key::Right);
    watcher.wait(3);
    CHECK(watcher.sees("Move 2."));
    for (int turn = 0; turn < 2; ++turn) watcher.press(Key::Left);
    watcher.send(
        Input::Kind::Move,
        BoardLayout({}, layout::Viewer(stage).frame.boards().red).areaOf(cellAt("A1")).centre());
    awaitWords(watcher, "A1: 8%");
    CHECK(watcher.sees("30.1 billion"));

    watcher.click("fleets");
    CHECK(watcher.shipsAfloat(Side::Red).empty());
}

TEST_CASE("a series keeps its score, and its replays when asked") {
    Player watcher({}, {.speed = instantSpeed, .level = "beginner", .blueLevel = "captain"});
    watcher.click("cvc");
    watcher.choose("series", 1, 5);
    watcher.clickEach("start keep");
    while (!watcher.sees("Blue 1 : 0 Red")) watcher.wait(0.05F);
    watcher.wait(20);
    CHECK(watcher.sees("Weaver (Blue) beats Gooney (Red) by 2 games to 0."));
    CHECK(watcher.data.matches.list(MatchStore::Shelf::Replays).size() == 2);
    CHECK(watcher.data.profile.service() == ServiceRecord{});
}

TEST_CASE("a finished series has a card for each game, which opens it, and all can be kept") {
    Player watcher({}, {.speed = instantSpeed, .level = "beginner", .blueLevel = "captain"});
    watcher.click("cvc");
    watcher.choose("series", 2, 5);
    watcher.click("start");
    watcher.wait(40);
    CHECK(watcher.sees("GAME 3"));
    CHECK_FALSE(watcher.offers("game-4"));
    watcher.click("game-1");
    CHECK(watcher.at("Replay"));
    watcher.clickEach("back keep");
    CHECK(watcher.data.matches.list(MatchStore::Shelf::Replays).size() == 3);
}

TEST_CASE("highlights act out the sinkings and the turning points and no other move, live or not") {
    Worker worker(Worker::Pace::Immediate);
    const Record start =
        between(shippedLevel("expert"), shippedLevel("expert"), shippedRules("classic"), 1);
    for (const Record& record : {start, playedOn(start)}) {
        RemarkDealer remarks;
        PlaybackDriver driver(std::make_shared<LiveMatch>(record, worker), shippedConfig(), remarks,
                              0);
        LiveAnalysis analysis(worker);
        HighlightReel reel;
        std::vector<std::size_t> actedOut;
        while (!driver.atEnd()) {
            const HighlightReel::Pace pace = reel.update(0.2F, driver, analysis.story());
            if (pace.startsMove && !pace.rushes) actedOut.push_back(driver.begun());
            driver.update(0.2F, pace.rushes ? instantSpeed : 1, pace.startsMove);
            const std::size_t unread = analysis.story().firstUnread(driver.record());
            if (unread < driver.record().turns())
                analysis.update(driver.record(), driver.shown(), driver.landed(),
                                LiveAnalysis::Priority::Story);
        }
        const std::vector<Highlight> marked = analysis.story().highlights(driver.record());
        CHECK(std::ranges::equal(actedOut, marked, {}, {}, &Highlight::turn));
        CHECK(std::ranges::any_of(marked, &Highlight::swings));
        CHECK(std::ranges::count_if(marked, &Highlight::sinks) >= 5);
    }
}

TEST_CASE("the commentary tells of a sinking once it has landed, and the timeline marks it") {
    Player watcher(spectating,
                   {.rules = "sudden-death", .level = "beginner", .blueLevel = "captain"});
    const auto wrecksMarked = [&] {
        return std::ranges::count(watcher.look().pictures, "icons/wreck",
                                  &RecordingCanvas::Mark::name);
    };
    while (!watcher.sees(" sunk.")) {
        // The one in the legend.
        CHECK(wrecksMarked() == 1);
        CHECK_FALSE(watcher.sees("Down goes the "));
        watcher.wait(0.1F);
    }
    watcher.press(Key::Space);
    CHECK(wrecksMarked() == 2);
    awaitWords(watcher, "Down goes the ");
}

TEST_CASE("the debrief opens from a replay, and goes over both sides' shots") {
    Player player({.replay = loadRecord(fixturePath("match-1.json")).value()});
    player.click("debrief");
    const std::size_t costliest =
        debriefOf(loadRecord(fixturePath("match-1.json")).value()).blue.costliest().front();
    awaitWords(player, fmt::format("SHOT {} AT", costliest + 1));
    player.click("next");
    CHECK(player.sees(fmt::format("SHOT {} AT", costliest + 2)));
    CHECK(player.sees("Kraken's shots (Red)"));
    player.choose("sides", 1, 2);
    CHECK(player.sees("Fleets still possible"));
    for (int scene = 0; scene < 2; ++scene) player.press(Key::Escape);
    CHECK(player.at("Menu"));
}

TEST_CASE("watching two computers leaves the player's own opponent as it was") {
    Player player({}, {.level = "beginner"});
    player.clickEach("cvc red-captain start");
    CHECK(player.sees("Weaver  ·  Captain"));
    CHECK(player.settings.level == "beginner");
}

TEST_CASE("the viewer takes up a speed that is chosen in the settings") {
    Player watcher({.mode = Mode::ComputerVsComputer});
    watcher.clickEach("back settings");
    watcher.choose("speed", 3, 5);
    watcher.clickEach("done resume");
    CHECK(watcher.sees("4×"));
}

}  // namespace
}  // namespace battleship
