#include <set>

#include <doctest/doctest.h>

#include "game/present/remote/battle_list.hpp"
#include "game/present/wording/rules_words.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/text.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

TEST_CASE("every shipped rule set is played to a verified end, with a replay and no save left") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        CAPTURE(rules->id);
        TwoMachines two(rules);
        two.finish();
        CHECK(*two.guest.record().setup.rules == *two.host.record().setup.rules);
        CHECK(two.host.record().setup.seats.red.name == "Osprey");
        CHECK(two.guest.record().setup.seats.blue.name == "Kestrel");
        for (Machine* machine : {&two.host, &two.guest}) {
            machine->match->leave();
            CHECK(machine->saves().empty());
            const std::vector<Record> replays = machine->replays();
            REQUIRE(replays.size() == 1);
            CHECK(replays.front().proof->isVerified());
            CHECK_FALSE(replays.front().sitting);
            CHECK(machine->complaints.empty());
        }
        CHECK(two.network.socketsOpen() == 0);
    }
}

TEST_CASE("under a host's own rules, whatever they are, honest play is never taken for a lie") {
    Random random(16);
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        TwoMachines(randomPlayableRules(random), seed).finish();
    }
}

TEST_CASE(
    "the toss and the islands come from both draws, and differ from one sitting to the next") {
    std::set<Side> first;
    std::set<std::string> charts;
    for (int sitting = 0; sitting < 24; ++sitting) {
        TwoMachines two(shippedRules("task-force"));
        two.playTo(0);
        CHECK(two.host.record().first == two.guest.record().first);
        first.insert(two.host.record().first);
        charts.insert(namesOf(two.guest.record().setup.rules->landOf(Side::Blue)));
    }
    CHECK(first.size() == 2);
    CHECK(charts.size() > 20);
}

TEST_CASE("a guest is shown where the host's rules favour one side") {
    Rules rules = *shippedRules("task-force");
    rules.weapons = {{rules.weapons.blue.at(1)}, {rules.weapons.blue.at(1)}};
    rules.weapons.red.front().pattern.resize(1);
    rules.fleets.red.pop_back();
    const std::vector<std::string> lines = rulesInFull(rules);
    CHECK(lines.at(2).starts_with("The fleets differ."));
    CHECK(lines.at(3) ==
          "The weapons differ. Blue: Straddle (4; 3 cells) on the Cruiser. Red: Straddle (4; 1 "
          "cell) on the Cruiser.");
}

TEST_CASE("either side may surrender at any time, and both logs still agree") {
    for (int delay = 0; delay < 8; ++delay) {
        for (const PerSide<bool> givesUp :
             std::vector<PerSide<bool>>{{true, false}, {false, true}, {true, true}}) {
            TwoMachines two(shippedRules("classic"));
            two.playTo(1);
            for (int steps = delay; steps > 0; --steps) two.step();
            two.host.acts = !givesUp.blue;
            two.guest.acts = !givesUp.red;
            if (givesUp.blue) two.host.seat().surrender();
            if (givesUp.red) two.guest.seat().surrender();
            two.pass(Pause(200));
            two.finish();
            CHECK(two.host.record().endsInSurrender());
            CHECK(givesUp[opponent(*two.host.record().winner())]);
        }
    }
}

TEST_CASE(
    "a host is listed by name and rule set until its seat is taken, and is asked about a guest") {
    TwoMachines two;
    two.host.kill();
    two.host.host(shippedRules("salvo"), {Route::Kind::Direct, {{"", 4000}}});
    BattleList list(two.network);
    two.others.emplace_back([&] { list.poll(); });
    two.pass(Pause(1100));
    REQUIRE(list.battles().size() == 1);
    CHECK(list.battles().front().announcement.name == "Kestrel");
    CHECK(list.battles().front().announcement.rulesName == "Salvo");

    const Invitation listed = list.battles().front().invitation();
    const auto knock = [&] {
        two.guest.join(listed);
        two.pass(std::chrono::seconds(30));
        CHECK(two.guest.asGuest().awaitsConsent());
        return two.host.asHost().firstCaller(HostedMatch::Caller::Stage::Asking).value();
    };
    two.host.asHost().decideOn(knock(), false);
    two.pass(Pause(100));
    CHECK(two.guest.match->cause().english() == "the host has turned you away");
    two.host.asHost().decideOn(knock(), true);
    two.playTo(1);
    two.host.fires = false;
    two.pass(std::chrono::seconds(4));
    CHECK(list.battles().empty());
    two.network.cut();
    two.finish();
}

TEST_CASE("a host that was given an address announces nothing") {
    TwoMachines two;
    BattleList list(two.network);
    two.pass(std::chrono::seconds(3));
    CHECK_FALSE(list.poll());
}

TEST_CASE("hosting from the menu takes another port if the usual one is in use") {
    MemoryNetwork network;
    Machine first(network);
    Machine second(network);
    for (Machine* machine : {&first, &second}) {
        machine->match = std::make_unique<HostedMatch>(network, machine->data->keeper,
                                                       HostingPlan::usual(smallRules(), "", {}));
        for (int polls = 0; polls < 3; ++polls) machine->match->poll(std::chrono::seconds(1));
    }
    CHECK(first.invitation().route.endpoints.front().port == 47474);
    CHECK(second.invitation().route.endpoints.front().port == 50001);
}

TEST_CASE("a host that leaves with no guest keeps no save, and one that leaves a match keeps it") {
    TwoMachines two;
    two.guest.acts = false;
    two.guest.join(two.host.invitation());
    two.pass(Pause(200));
    two.host.match->leave();
    two.pass(Pause(100));
    CHECK(two.host.saves().empty());
    CHECK(two.guest.match->cause().english() == "the host has closed the battle");

    TwoMachines later;
    later.playTo(2);
    later.guest.match->leave();
    later.guest.kill();
    later.pass(std::chrono::seconds(20));
    CHECK(later.host.match->link() == NetworkMatch::Link::FriendLeft);
    REQUIRE(later.guest.resume());
    later.finish();
}

TEST_CASE("nothing is sent that could not be saved") {
    TwoMachines two;
    two.host.fires = false;
    two.playTo(0);
    two.host.blockSaves();
    two.host.fires = true;
    two.pass(std::chrono::seconds(20));
    CHECK_FALSE(two.host.match->isSaved());
    CHECK(two.host.record().unanswered);
    CHECK(two.guest.record().log.empty());
    CHECK(two.host.complaints.size() == 1);

    two.host.unblockSaves();
    two.finish();
}

TEST_CASE("an older copy of a save is refused rather than played differently") {
    TwoMachines two;
    two.playTo(0);
    const std::filesystem::path save = jsonFilesIn(two.guest.folders.saves()).front();
    const std::string older = contentsOf(save);
    two.playTo(6);
    two.guest.kill();
    two.guest.home.write(save, older);
    REQUIRE(two.guest.resume());
    two.guest.acts = false;
    REQUIRE(two.until([&] { return two.guest.match->hasEnded(); }));
    CHECK(mentions(two.guest.match->cause(), "may be an older copy"));
}

}  // namespace
}  // namespace battleship
