#include <regex>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "game/present/wording/proof_words.hpp"
#include "game/terminal/review_report.hpp"
#include "tests/support/text.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

using Found = Finding::Kind;

/// Plays the host against it to the end, and gives the replay as it is read back.
Record replayAgainst(TwoMachines& two) {
    REQUIRE(two.until([&] { return two.host.record().isOver(); }));
    two.pass(Pause(200));
    const std::vector<Record> replays = two.host.replays();
    REQUIRE(replays.size() == 1);
    CHECK(replays.front().proof->findings == two.host.record().proof->findings);
    CHECK_FALSE(replays.front().proof->isVerified());
    CHECK(replays.front().proof->findings.blue.isHonest());
    return replays.front();
}

/// `lie` is offered each answer until it says that it has changed one.
void checkCaught(const SharedRules& rules, const std::function<bool(Answer&)>& lie, Found kind,
                 const std::string& words) {
    int lies = 0;
    for (Seed seed = 0; lies < 3; ++seed) {
        REQUIRE(seed < 40);
        TwoMachines two(rules, seed);
        Rogue& rogue = two.callAsRogue();
        int move = 0;
        rogue.bend = [&](Answer& answer, const Order&) {
            // Having named the wrong ship it must keep to its story, or sink one ship twice.
            if (move > 0 && kind == Found::FalseSinking) lie(answer);
            if (move == 0 && lie(answer)) move = static_cast<int>(rogue.log.size()) + 1;
        };
        REQUIRE(two.until([&] { return two.host.record().isOver(); }));
        if (move == 0) continue;
        ++lies;
        const Record replay = replayAgainst(two);
        CHECK(replay.proof->findings.red.kind == kind);
        CHECK(replay.winner() == Side::Blue);
        CHECK(findingsInWords(replay).starts_with(
            fmt::format("Magpie lied at move {}, and {} at ", move, words)));
        two.host.match->leave();
        CHECK(two.host.saves().empty());
    }
}

/// Changes the first shot that has one outcome to have another.
std::function<bool(Answer&)> calling(Outcome truth, Outcome said) {
    return [=](Answer& answer) {
        const auto shot = std::ranges::find(answer.shots, truth, &Shot::outcome);
        if (shot != answer.shots.end()) *shot = {shot->cell, said};
        return shot != answer.shots.end();
    };
}

TEST_CASE(
    "a hidden hit, a false hit, a withheld or false sinking and a false scan are each named, with "
    "the move, and lose") {
    checkCaught(smallRules(), calling(Outcome::Hit, Outcome::Miss), Found::HiddenHit, "hid a hit");
    checkCaught(smallRules(), calling(Outcome::Miss, Outcome::Hit), Found::FalseHit,
                "called a miss");
    checkCaught(smallRules(), calling(Outcome::Sunk, Outcome::Hit), Found::WithheldSinking,
                "withheld a sinking");

    Rules unseenWrecks = *smallRules();
    unseenWrecks.showsWrecks = false;
    const auto namesOtherShip = [&](Answer& answer) {
        std::optional<ShipClass>& sunk = answer.shots.front().sunk;
        if (sunk) sunk = unseenWrecks.fleets.red[sunk->length == 3 ? 1 : 0];
        return sunk.has_value();
    };
    checkCaught(shared(unseenWrecks), namesOtherShip, Found::FalseSinking, "misreported a sinking");

    const auto flipsEcho = [](Answer& answer) {
        if (answer.echo) answer.echo = answer.echo == Echo::Clear ? Echo::Contact : Echo::Clear;
        return answer.echo.has_value();
    };
    checkCaught(shared(armedToTheTeeth()), flipsEcho, Found::FalseScan, "misreported a scan");
}

TEST_CASE(
    "a guest that moves a ship after committing is caught, though its answers fit the new place") {
    TwoMachines two;
    Rogue& rogue = two.callAsRogue();
    rogue.beforeCommitting = [](Fleet& fleet) { fleet = fleetOn({"aaa", "bb"}, *smallRules()); };
    rogue.afterCommitting = [](Fleet& fleet) { fleet.back().berth.origin = cellAt("E6"); };
    const Record replay = replayAgainst(two);
    CHECK(replay.winner() == Side::Blue);
    CHECK(findingsInWords(replay) ==
          "Magpie moved a ship: the fleet revealed is not the one sealed before move 1.");
}

TEST_CASE("a guest that commits to an illegal fleet is caught") {
    for (const auto& each : std::vector<std::pair<std::function<void(Fleet&)>, std::string>>{
             {[](Fleet& fleet) {
                  fleet.back().berth = {fleet.front().berth.origin, fleet.front().berth.axis, 2};
              },
              "the Destroyer overlaps the Cruiser"},
             {[](Fleet& fleet) { fleet.back().berth.origin = cellAt("K12"); },
              "the Destroyer runs off the grid"},
             {[](Fleet& fleet) { fleet.clear(); }, "not the ships that the rules call for"}}) {
        TwoMachines two;
        two.callAsRogue().beforeCommitting = each.first;
        const Record replay = replayAgainst(two);
        CHECK(replay.proof->findings.red.kind == Found::IllegalFleet);
        CHECK(replay.winner() == Side::Blue);
        CHECK(mentions(findingsInWords(replay), each.second));
    }
}

TEST_CASE(
    "a guest that calls every shot a miss and never reveals is caught when no fleet is left that "
    "it could have") {
    TwoMachines two;
    Rogue& rogue = two.callAsRogue();
    rogue.reveals = false;
    rogue.bend = [](Answer& answer, const Order&) {
        answer.shots.front() = {answer.shots.front().cell};
    };
    // The rogue fires along the rows, so this fleet outlasts the host's search.
    two.host.acts = false;
    two.pass(Pause(200));
    two.host.seat().deploy(fleetOn({"", "", "", "", "aaa", "....bb"}, *smallRules()));
    two.host.match->poll();
    two.host.acts = true;
    const Record replay = replayAgainst(two);
    CHECK(replay.proof->findings.red.kind == Found::ImpossibleAnswer);
    CHECK(replay.proof->findings.red.move == std::ssize(replay.log) + 1);
    CHECK(replay.winner() == Side::Blue);
    CHECK(mentions(reviewText(replay, debriefOf(replay)), "no fleet could give those answers"));
}

TEST_CASE("a guest that leaves before the reveal is unproven and cannot win") {
    for (const Side gaveUp : bothSides) {
        TwoMachines two;
        two.host.fires = false;
        Rogue& rogue = two.callAsRogue();
        rogue.reveals = false;
        two.pass(Pause(300));
        if (gaveUp == Side::Blue) {
            two.host.seat().surrender();
        } else {
            rogue.say(statement::Ordered{1, Surrender{}});
        }
        const Record replay = replayAgainst(two);
        CHECK(replay.winner() == (gaveUp == Side::Red ? std::optional(Side::Blue) : std::nullopt));
        CHECK(findingsInWords(replay) ==
              "Magpie has not revealed their fleet, and cannot win until they do.");
        const std::string json = reviewJson(replay, debriefOf(replay));
        CHECK(mentions(json, "\"verified\": false"));
        CHECK(mentions(json, "\"finding\": \"unproven\""));
        two.host.match->askForRematch();
        CHECK_FALSE(two.host.record().sitting->wantsRematch.blue);
        two.host.match->leave();
        CHECK(two.host.saves().size() == 1);
    }
}

TEST_CASE("a ship moved by editing a save is caught by both games") {
    TwoMachines two;
    two.host.fires = two.guest.acts = false;
    two.guest.join(two.host.invitation());
    two.pass(Pause(100));
    two.guest.asGuest().sitDown();
    two.pass(Pause(200));
    two.guest.seat().deploy(fleetOn({"aaa", "bb"}, *smallRules()));
    two.pass(Pause(100));
    two.guest.kill();
    const std::filesystem::path save = jsonFilesIn(two.guest.folders.saves()).front();
    two.guest.home.write(save,
                         std::regex_replace(contentsOf(save), std::regex("\"A2\""), "\"E6\""));
    REQUIRE(two.guest.resume());
    two.host.fires = two.guest.acts = true;
    CHECK(replayAgainst(two).proof->findings.red.kind == Found::MovedShip);
    CHECK(two.guest.record().winner() == Side::Blue);
}

TEST_CASE(
    "before the reveal, neither a save nor what is said holds the other's fleet, salt or seed") {
    TwoMachines two(shippedRules("classic"));
    two.playTo(30);
    for (const auto& [own, other] :
         {std::pair(&two.host, &two.guest), std::pair(&two.guest, &two.host)}) {
        const Side side = other->match->ownSide();
        const Record saved = own->saves().front();
        CHECK(saved.claimedFleet(side).empty());
        const std::string text = contentsOf(jsonFilesIn(own->folders.saves()).front());
        for (const std::string& secret :
             {toHex(*other->record().proof->sides[side].salt),
              toHex(other->record().sitting->secretKey),
              std::to_string(*other->record().setup.seats[side].privateSeed)})
            CHECK_FALSE(mentions(text, secret));
        CHECK(saved.setup.fleetSeed(side) != other->record().setup.fleetSeed(side));
    }

    TwoMachines watched(shippedRules("classic"));
    const Rogue& rogue = watched.callAsRogue();
    REQUIRE(watched.until([&] { return watched.host.record().log.size() == 30; }));
    for (const std::string& secret : {std::string("axis"), std::string("salt"),
                                      toHex(*watched.host.record().proof->sides.blue.salt)})
        CHECK_FALSE(mentions(rogue.transcript, secret));
}

}  // namespace
}  // namespace battleship
