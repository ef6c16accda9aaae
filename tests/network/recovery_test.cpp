#include <algorithm>

#include <doctest/doctest.h>

#include "game/present/wording/link_words.hpp"
#include "tests/support/text.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

using Link = NetworkMatch::Link;

TEST_CASE(
    "a link that drops or goes silent is told of within 10 s, and comes back with nothing lost") {
    for (const bool silently : {false, true}) {
        TwoMachines two(shippedRules("classic"));
        two.playTo(5);
        if (!silently) two.network.cut();
        two.network.silent = true;
        CHECK(two.host.match->chat().say("Are you there?"));
        CHECK(two.until(
            [&] {
                return two.host.match->link() == Link::Lost &&
                       two.guest.match->link() == Link::Lost;
            },
            tenSeconds));
        CHECK(linkTrouble(*two.guest.match).starts_with("The link to Kestrel is lost."));
        two.pass(std::chrono::minutes(2));
        two.network.silent = false;
        two.finish();
        CHECK(two.guest.match->chat().takeUnread() == std::vector<std::string>{"Are you there?"});
    }
}

/// The rarer steps are at the start and the end, so those are where most kills fall.
bool isDueToBeKilled(const NetworkMatch& match, Random& random) {
    const bool inBattle = match.isDrawn() && match.session()->referee().phase() == Phase::Battle;
    return match.link() != Link::Lost && random.below(inBattle ? 30 : 8) == 0;
}

/// Both sides want one rematch. A kill may lose what was on its way, too.
void playTwiceWithKills(Seed seed) {
    TwoMachines two(smallRules(), seed);
    const Invitation invitation = two.host.invitation();
    two.guest.join(invitation);
    Random random(seed);
    std::vector<Record> whenKilled;
    const auto isDone = [](const Machine& machine) {
        return machine.match->isConcluded() && machine.record().proof->match.number == 2;
    };
    for (Machine* machine : {&two.host, &two.guest}) {
        two.others.emplace_back([&, machine] {
            if (!isDueToBeKilled(*machine->match, random)) return;
            if (machine->match->hasRecord()) whenKilled.push_back(machine->record());
            if (random.coinToss()) two.network.cut();
            machine->kill();
            if (!machine->resume()) machine->join(invitation);
        });
        two.others.emplace_back([machine] {
            NetworkMatch& match = *machine->match;
            if (match.hasRecord() && match.record().isOver() &&
                match.record().proof->match.number == 1)
                match.askForRematch();
        });
    }
    REQUIRE(
        two.until([&] { return isDone(two.host) && isDone(two.guest); }, std::chrono::hours(1)));
    two.others.clear();
    two.finish();

    const std::vector<Record> replays = two.host.replays();
    REQUIRE(replays.size() == 2);
    CHECK(two.guest.replays().at(0).log == replays.front().log);
    CHECK(two.guest.replays().at(0).proof->isVerified());
    for (const Record& killed : whenKilled) {
        const Log& whole = replays.at(killed.proof->match.number - 1).log;
        CHECK(std::ranges::mismatch(killed.log, whole).in1 == killed.log.end());
        if (killed.unanswered) CHECK(whole.at(killed.log.size()).order == *killed.unanswered);
    }
}

TEST_CASE(
    "either side may be killed at any step, from the invitation to a rematch, with no shot gained "
    "or lost") {
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        playTwiceWithKills(seed);
    }
}

TEST_CASE("frames that come twice, late, damaged or not at all make the same match") {
    for (Seed seed = 0; seed < 6; ++seed) {
        TwoMachines two(smallRules(), seed);
        two.playTo(0);
        Random random(seed);
        PerSide<std::vector<std::string>> held;
        two.network.meddler = [&](const std::string& frame, Side to) {
            std::vector<std::string> arriving{frame};
            const int mishap = random.below(40);
            if (mishap < 8) arriving.push_back(frame);
            if (mishap == 8) arriving.front().back() ^= 1;
            if (mishap == 9) held[to].push_back(std::exchange(arriving, {}).front());
            if (mishap == 10) arriving.clear();
            if (mishap > 30 && !held[to].empty())
                arriving.push_back(std::exchange(held[to], {}).front());
            return arriving;
        };
        two.finish();
    }
}

TEST_CASE("a surrender behind an unanswered order outlives a kill") {
    TwoMachines two;
    two.host.fires = two.guest.fires = false;
    two.playTo(0);
    two.network.silent = true;
    two.host.give(Fire{{cellAt("A1")}});
    two.step();
    two.host.seat().surrender();
    two.step();
    two.host.kill();
    two.network.silent = false;
    REQUIRE(two.host.resume());
    two.finish();
    CHECK(two.guest.record().log.size() == 2);
    CHECK(two.guest.record().winner() == Side::Red);
}

TEST_CASE("a disk that fails as a rematch begins holds it up, and is not blamed on the friend") {
    TwoMachines two;
    two.finish();
    two.host.match->askForRematch();
    two.pass(Pause(100));
    two.host.blockSaves();
    two.guest.match->askForRematch();
    two.pass(tenSeconds);
    CHECK_FALSE(two.host.match->hasEnded());
    two.host.unblockSaves();
    CHECK(two.until(
        [&] { return two.host.record().proof->match.number == 2 && two.host.match->isDrawn(); },
        tenSeconds));
}

TEST_CASE("a forged greeting of another version does not end a match") {
    TwoMachines two;
    two.playTo(2);
    two.network.meddler = [](const std::string& frame, Side to) {
        return std::vector{to == Side::Red ? std::string("\xBA\x77\x1E\x5B\x02") : frame};
    };
    two.network.cut();
    two.pass(tenSeconds);
    CHECK(mentions(two.guest.match->cause(), "version 2"));
    two.network.meddler = {};
    two.finish();
}

TEST_CASE("the link lives on while neither side does anything") {
    TwoMachines two;
    two.host.fires = two.guest.fires = false;
    two.playTo(0);
    CHECK_FALSE(two.until(
        [&] { return two.host.match->link() != Link::Up || two.guest.match->link() != Link::Up; }));
}

TEST_CASE("two wishes for a rematch at once make one, with the same rules and a running score") {
    TwoMachines two(shippedRules("task-force"));
    PerSide<int> wins{};
    for (int number = 1; number <= 3; ++number) {
        two.finish();
        const Record last = two.host.record();
        ++wins[*last.winner()];
        two.host.match->askForRematch();
        two.guest.match->askForRematch();
        two.playTo(0);
        REQUIRE(two.until([&] { return two.host.record().log.size() == 1; }));
        for (const Machine* machine : {&two.host, &two.guest}) {
            const Record& record = machine->record();
            CHECK(record.proof->match.number == number + 1);
            CHECK(PerSide<int>{record.setup.seats.blue.wins, record.setup.seats.red.wins} == wins);
            CHECK(record.setup.rules->weapons == last.setup.rules->weapons);
            CHECK(record.setup.seed != last.setup.seed);
            CHECK(machine->saves().size() == 1);
            CHECK(std::ssize(machine->replays()) == number);
        }
    }
}

}  // namespace
}  // namespace battleship
