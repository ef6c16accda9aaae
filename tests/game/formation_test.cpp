#include "game/present/deployment/formation.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/io/files/file_names.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/tactic.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

Fleet drawnUp(Tactic tactic, const std::string& rules = "classic") {
    Random random(1);
    return fleetDrawnUp(tactic, *shippedRules(rules), Side::Blue, random);
}

TEST_CASE("every tactic gives a legal fleet, on any sea and with any ships") {
    Random random(1);
    for (Seed seed = 0; seed < 12; ++seed) {
        const SharedRules rules = withIslandsDrawn(randomPlayableRules(random), seed);
        const Side side = bothSides[seed % 2];
        for (const Formation& formation : builtInFormations(rules, side, seed))
            REQUIRE(checkFleet(*rules, side, formation.fleet));
    }
}

TEST_CASE("on an open sea each tactic looks like its name") {
    for (const Ship& ship : drawnUp(Tactic::PicketLine)) {
        const Cell at = ship.berth.origin;
        CHECK((ship.berth.axis == Axis::Across ? at.y : at.x) % 9 == 0);
    }
    for (const Ship& ship : drawnUp(Tactic::Convoy)) CHECK(ship.berth.axis == Axis::Across);
    for (const Ship& ship : drawnUp(Tactic::LineAbreast)) CHECK(ship.berth.axis == Axis::Down);
    Rules apart = *shippedRules("classic");
    apart.shipsMayTouch = false;
    CHECK(checkFleet(apart, Side::Blue, drawnUp(Tactic::Scattered)));
}

TEST_CASE("any name is kept as it was typed, in a placement file inside the folder") {
    const Fleet fleet = drawnUp(Tactic::Convoy);
    for (const std::string name : {"Коралловое море", "珊瑚海", "../../up", "/tmp/x", "a\\b:c?",
                                   ".", "..", "NUL", "com1.x", "100%", "%2F", "{} %s", "x.csv"}) {
        CAPTURE(name);
        const ScratchFolder folder;
        const FormationStore store(folder.path() / "formations");
        REQUIRE(store.save(name, fleet));
        const SavedFormation listed = store.list().value().at(0);
        CHECK(listed.name == name);
        CHECK(listed.file.parent_path() == folder.path() / "formations");
        CHECK(readPlacementFile(listed.file, *shippedRules("classic"), Side::Blue, {}) == fleet);
    }
    CHECK(stemForName("nul") == "%6Eul");
    CHECK(nameInStem("50%25 or 60%") == "50%25 or 60%");
}

TEST_CASE("a name is one formation in any case, and the suggested name is always free") {
    const ScratchFolder folder;
    const FormationStore store(folder.path());
    REQUIRE(store.save(store.freeName(), drawnUp(Tactic::Convoy)));
    CHECK(store.freeName() == "Formation 2");
    const auto replaced = store.save(" FORMATION 1", drawnUp(Tactic::Echelon));
    CHECK(store.list().value().size() == 1);
    CHECK(contentsOf(replaced.value().file) == placementText(drawnUp(Tactic::Echelon)));
    CHECK_FALSE(store.save("  ", drawnUp(Tactic::Convoy)));
    CHECK_FALSE(FormationStore({}).save("Homeless", drawnUp(Tactic::Convoy)));
}

TEST_CASE("a formation that cannot be used says why") {
    const ScratchFolder folder;
    const FleetFiles files{shippedConfig(), shippedFolders()};

    const auto opened = [&](const std::string& content, const Rules& rules) {
        folder.write("mine.csv", content);
        return openFormation({"mine", folder.path() / "mine.csv"}, files, shared(rules),
                             Side::Blue);
    };
    Rules rules = *shippedRules("classic");
    CHECK(opened(fiveRowsFile, rules).fit == Formation::Fit::Fits);

    const Formation faulty = opened(withFirstReplaced(fiveRowsFile, "HR", "XX"), rules);
    CHECK(faulty.fit == Formation::Fit::Faulty);
    CHECK(faulty.note.starts_with("Line 1: expected a direction"));

    CHECK(opened(fiveRowsFile, *shippedRules("sea-battle"))
              .note.starts_with("It fits the ships of "));

    rules.charts.blue.land = setOf("B2");
    const Formation aground = opened(fiveRowsFile, rules);
    CHECK(aground.note == "The Battleship would run aground at B2.");
    CHECK(aground.fleet.size() == 5);
    CHECK(aground.trouble == cellAt("B2"));

    rules.charts = {};
    rules.shipsMayTouch = false;
    CHECK(opened(fiveRowsFile, rules).note.ends_with("ships may not touch."));
}

TEST_CASE("a path is read as people type and paste it") {
    CHECK(typedPath(" \"/a b/c.csv\" ") == "/a b/c.csv");
    CHECK(typedPath("file:///a%20b/c.csv") == "/a b/c.csv");
    CHECK(typedPath("a%20b.csv") == "a%20b.csv");
    CHECK(typedPath("~/c.csv") == userHome() / "c.csv");
}

}  // namespace
}  // namespace battleship
