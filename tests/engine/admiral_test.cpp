#include <algorithm>
#include <map>
#include <set>

#include <doctest/doctest.h>

#include "engine/ai/admiral/cover.hpp"
#include "engine/ai/admiral/opponent_model.hpp"
#include "engine/ai/admiral/trained_doctrines.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/arena/arena.hpp"
#include "engine/io/placement/placement_file.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/session/session.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/habit_hiders.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

/// Without its endgame search, which takes most of its time and has no part in learning.
Level quickAdmiral() {
    Level level = shippedLevel("admiral");
    std::get<PlayTheOdds>(level.strategy).searchFleets = 0;
    return level;
}

ArenaPlan planAgainst(const Hider& hider, int games) {
    return {shippedRules("classic"),
            {quickAdmiral(), shippedLevel("beginner")},
            hider,
            OpponentKind::Person,
            games,
            12,
            1};
}

Hider namedHider(const std::string& name) {
    return *hiderNamed(name, shippedRules("classic"));
}

/// Of two games between two of that level, under each of the rule sets.
std::uint32_t signatureOf(const Level& level, const std::vector<std::string>& ruleSets) {
    std::uint32_t signature = 0;
    const auto mixIn = [&](const std::string& text) {
        for (const char letter : text)
            signature = signature * 31 + static_cast<std::uint32_t>(letter);
    };
    for (const std::string& rules : ruleSets) {
        Setup setup{shippedRules(rules), {{level}, {level}}, 1};
        for (int game = 0; game < 2; ++game, setup = setup.rematch()) {
            const Record start = Record::of(setup);
            Session session(start, seatsOf(start, [&](Side side) {
                                return thinkerFor(start.setup, side,
                                                  side == Side::Red ? OpponentKind::Person
                                                                    : OpponentKind::Computer);
                            }));
            REQUIRE(session.run());
            for (const Side side : bothSides) {
                const Encounter encounter = session.record().encounterWith(side).value();
                mixIn(placementText(encounter.fleet) + cellNames(encounter.shots));
                setup.seats[opponent(side)].habits.remember(encounter);
            }
        }
    }
    return signature;
}

TEST_CASE("Each level's play has a signature, which changes only on purpose") {
    const std::map<std::string, std::pair<std::uint32_t, std::uint32_t>> signatures{
        {"beginner", {3893314802, 3920436629}}, {"intermediate", {2361274161, 4030057852}},
        {"expert", {105204454, 3479966405}},    {"moray", {3829883136, 2087400435}},
        {"pelican", {2357028840, 4113022888}},  {"limpet", {3057975717, 4106947873}},
        {"remora", {1767194237, 296974378}},    {"petrel", {170288499, 3590664848}},
        {"captain", {1003855838, 1208716861}},  {"admiral", {739358878, 2031466065}}};
    for (const Level& level : shippedConfig().levels) {
        INFO(level.id);
        CHECK(signatureOf(level, {"pacific", "sudden-death", "classic", "salvo", "sea-battle"}) ==
              signatures.at(level.id).first);
        CHECK(signatureOf(level, {"task-force"}) == signatures.at(level.id).second);
    }
}

TEST_CASE("The likeliest-cell yardstick plays as it did in the first release") {
    CHECK(signatureOf({.strategy = PlayTheOdds{.exactWork = 200}},
                      {"pacific", "sudden-death", "classic", "salvo", "sea-battle"}) == 261129465);
}

TEST_CASE("Each rule set has the doctrine that was trained for it, and odd rules the general one") {
    const auto doctrineOf = [](const Rules& rules) {
        return &Doctrine::forRules(rules, Side::Red);
    };
    CHECK(doctrineOf(*shippedRules("pacific")) == &classicDoctrine);
    CHECK(&Doctrine::forRules(*shippedRules("pacific"), Side::Red, OpponentKind::Person) !=
          &classicDoctrine);
    CHECK(doctrineOf(*shippedRules("salvo")) == &salvoDoctrine);
    CHECK(doctrineOf(*shippedRules("sea-battle")) == &seaBattleDoctrine);
    CHECK(doctrineOf(*shippedRules("sudden-death")) == &suddenDeathDoctrine);
    CHECK(doctrineOf(withShips(*shippedRules("classic"), {6, 3})) ==
          doctrineOf(*shippedRules("task-force")));
}

TEST_CASE("A cell's traits allow for the shots of the salvo that are already aimed") {
    const Observation seen = seenAfter({"", "", "", "", "....aa"}, "E5");
    const PackingProblem problem(seen);
    Random random(1);
    const Belief belief =
        Belief::form(problem, OpponentModel::uniform(seen.rules(), Side::Red), 1e6, 1e6, random)
            .value();
    const auto candidateAt = [&](const char* cell, const std::string& aimed) {
        const auto all = candidatesIn(problem, belief, seen.open(), {2, setOf(aimed)});
        return *std::ranges::find(all, cellAt(cell), &Candidate::cell);
    };
    CHECK(candidateAt("F5", "")[Trait::Sinks] == doctest::Approx(0.25));
    CHECK(candidateAt("F5", "")[Trait::WoundedAgain] == 0);
    CHECK(candidateAt("F5", "D5")[Trait::Wounded] == doctest::Approx(0.25));
    CHECK(candidatesIn(problem, belief, seen.open(), {2, setOf("D5")}).size() == 3);
}

TEST_CASE("Admiral learns where an opponent hides") {
    for (const auto& [name, most] : {std::pair{"rim", 28}, {"apart", 44}, {"repeat", 32}}) {
        CHECK(runArena(planAgainst(namedHider(name), 36)).blue.meanShots < most);
    }
}

TEST_CASE("Admiral gains on habits that it has no theory of its own for") {
    for (const auto& [name, hider] : unlistedHiders(shippedRules("classic"))) {
        ArenaPlan plan = planAgainst(hider, 48);
        plan.matchLength = 24;
        const double remembering = runArena(plan).blue.meanShots;
        std::get<PlayTheOdds>(plan.levels.blue.strategy).learns = false;
        const std::string& habit = name;
        INFO(habit);
        CHECK(remembering < runArena(plan).blue.meanShots - 1);
    }
}

TEST_CASE("Admiral hides where its opponent looks late, and never twice alike") {
    const SharedRules rules = shippedRules("classic");
    Habits readsLikeABook;
    for (int game = 0; game < 6; ++game)
        readsLikeABook.remember({rules->grid, {}, CellSet::wholeOf(rules->grid).cells()});
    std::set<std::string> fleets;
    int lowShips = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        const Fleet fleet =
            placeFleet(shippedLevel("admiral"), *rules, Side::Red, readsLikeABook, seed);
        fleets.insert(placementText(fleet));
        for (const Ship& ship : fleet) lowShips += ship.berth.origin.y >= 5 ? 1 : 0;
    }
    CHECK(fleets.size() == 100);
    CHECK(lowShips > 400);
}

TEST_CASE("A fleet is not handed over before the game ends") {
    const Record start =
        between(shippedLevel("captain"), quickAdmiral(), shippedRules("classic"), 1);
    const Record end = playedOn(start);
    CHECK_FALSE(playedOn(start, end.turns() - 1).encounterWith(Side::Blue));
    CHECK(end.encounterWith(Side::Blue)->fleet == end.fleets.blue);
}

TEST_CASE("The smallest covers of a corridor and of a cross are found") {
    const auto coverOf = [](const std::string& names) {
        return namesOf(cellsOfSmallestCovers(setOf(names), {}));
    };
    CHECK(coverOf("A1 B1 C1 D1 E1") == "B1 D1");
    CHECK(coverOf("B1 A2 B2 C2 B3") == "B2");
    CHECK(coverOf("A1 B1 J10") == "A1 B1");
}

TEST_CASE("The arena's result does not depend on the thread count") {
    ArenaPlan plan = planAgainst(namedHider("people"), 14);
    plan.matchLength = 3;
    const PerSide<Standing> alone = runArena(plan);
    const PerSide<Standing> together = runArena(plan, {.threads = 3});
    for (const Side side : bothSides) {
        CHECK(alone[side].gamesByShots == together[side].gamesByShots);
        CHECK(alone[side].wins == together[side].wins);
        CHECK(alone[side].margin == together[side].margin);
    }
    CHECK(alone.blue.wins + alone.red.wins == 14);
    CHECK(alone.red.medianShots > 80);
}

TEST_CASE("Habits of each format open whole, and the latest are written back the same") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    Habits expected{{{{8, 6}, {{"Cruiser", {cellAt("B2"), Axis::Down, 3}}}, cellsAt("A1 H6 C3")}}};
    folder.write("habits.json", fixture("habits-1.json"));
    CHECK(loadHabits(folders).value == expected);

    expected.encounters[0].id = "20260101-120000-000000-abcd";
    for (const char* name : {"habits-2.json", "habits-3.json", "habits-4.json"}) {
        folder.write("habits.json", fixture(name));
        CHECK(loadHabits(folders).value == expected);
    }
    REQUIRE(saveHabits(folders, expected));
    CHECK(contentsOf(folder.path() / "habits.json") == fixture("habits-4.json"));
}

}  // namespace
}  // namespace battleship
