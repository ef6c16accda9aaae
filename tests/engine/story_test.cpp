#include "engine/analysis/story.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

/// Blue fires at these cells of `fiveShips`, and Red answers each with a miss from the last row up.
Record blueFiring(const std::string& cells, const SharedRules& rules = shippedRules("classic")) {
    Session session = battleOn(fiveShips, rules);
    int reply = 0;
    for (const Cell cell : cellsAt(cells)) {
        fire(session, std::vector{cell});
        if (session.record().isOver()) break;
        fire(session, std::vector{Cell{reply % 10, 9 - reply / 10}});
        ++reply;
    }
    return session.record();
}

Story storyRead(const Record& record) {
    Story story;
    for (std::size_t turn = story.firstUnread(record); turn < record.turns();
         turn = story.firstUnread(record))
        story.add(turn, readingOf(record, turn));
    return story;
}

/// Each hit is read as leaving Blue at the next of these chances.
Story storyAt(const Record& record, const std::vector<double>& chances) {
    Story story;
    for (const double chance : chances) story.add(story.firstUnread(record), {chance});
    return story;
}

template <typename Kind>
std::optional<Kind> beatOf(const Story& story, const Record& record, std::size_t turn) {
    const auto beat = story.beatAt(record, turn);
    return beat && std::holds_alternative<Kind>(*beat) ? std::optional(std::get<Kind>(*beat))
                                                       : std::nullopt;
}

TEST_CASE("A drought is told at ten misses, and again when it breaks") {
    const Record record = blueFiring("A7 B7 C7 D7 E7 F7 G7 H7 I7 J7 J8 D4");
    const Story story = storyAt(record, {0.5});
    for (std::size_t turn = 0; turn < 18; ++turn) CHECK_FALSE(story.beatAt(record, turn));
    CHECK(beatOf<beat::Drought>(story, record, 18).value().misses == 10);
    CHECK_FALSE(story.beatAt(record, 20));
    CHECK(beatOf<beat::Drought>(story, record, 22).value().misses == 11);
    CHECK(beatOf<beat::Drought>(story, record, 22).value().isBroken);
}

TEST_CASE("A corner is a lucky find, and the middle only first blood") {
    const Record corner = blueFiring("A1");
    CHECK(beatOf<beat::LuckyFind>(storyRead(corner), corner, 0).value().chance ==
          doctest::Approx(0.08).epsilon(0.002));
    const Record middle = blueFiring("E4");
    CHECK(beatOf<beat::FirstHit>(storyRead(middle), middle, 0));
}

TEST_CASE("A ship is one hit from sinking only when the answers say so") {
    // One hit on the destroyer leaves her so, but nobody can know which ship it was.
    const Record unknown = blueFiring("G6");
    CHECK_FALSE(readingOf(unknown, 0).nearSinking);

    Rules rules = *shippedRules("classic");
    rules.showsWrecks = true;
    const Record record =
        blueFiring("A2 B2 C2 D2 A4 A5 A6 C4 D4 E4 G6 H6 B1 C1 D1 E1 A1", shared(rules));
    const Story story = storyAt(record, std::vector(15, 0.9));
    Story read = story;
    read.add(30, readingOf(record, 30));
    const beat::NearSinking peril = beatOf<beat::NearSinking>(read, record, 30).value();
    CHECK(peril.ship.value().id == "Carrier");
    CHECK(peril.isLastShip);
    CHECK_FALSE(readingOf(record, 28).nearSinking);
    CHECK(beatOf<beat::Sinking>(story, record, 6).value().enemyAfloat == 4);
    CHECK(beatOf<beat::Sinking>(story, record, 12).value().hitsInARow == 7);
}

TEST_CASE("A turning point takes a climb of thirty points into the lead, and is marked once") {
    const Record record = blueFiring("A1 B1 C1 D1 A2 B2 C2 D2");
    const auto swingsAt = [&](const std::vector<double>& chances) {
        std::vector<std::size_t> turns;
        for (const Highlight& highlight : storyAt(record, chances).highlights(record)) {
            if (highlight.swings) turns.push_back(highlight.turn);
        }
        return turns;
    };
    CHECK(swingsAt({0.45, 0.55, 0.4, 0.6, 0.45, 0.62}).empty());
    CHECK(swingsAt({0.1, 0.45, 0.5}).empty());
    CHECK(swingsAt({0.6, 0.95}).empty());
    CHECK(swingsAt({0.3, 0.25, 0.5, 0.6, 0.7, 0.95}) == std::vector<std::size_t>{6});
    const Story story = storyAt(record, {0.3, 0.25, 0.5, 0.6});
    CHECK(beatOf<beat::Swing>(story, record, 6).value().from == 0.25);
    CHECK(story.highlights(record).back() == Highlight{14, Side::Blue, true, false});
}

TEST_CASE("Supply is being saved on the third turn that a weapon is passed up") {
    Rules rules = armedToTheTeeth();
    rules.supply = {};
    const Record record = blueFiring("A7 B7 C7 D7 E7 F7", shared(rules));
    const Story story;
    CHECK_FALSE(story.beatAt(record, 6));
    const beat::Saving saving = beatOf<beat::Saving>(story, record, 8).value();
    CHECK(saving.supply == 5);
    CHECK(saving.goal.value().id == "broadside");
    CHECK_FALSE(story.beatAt(record, 10));
}

TEST_CASE("The story of a turn is the same without the fleets, and without what came after") {
    for (const char* id : {"salvo", "sudden-death", "task-force"}) {
        const Record whole =
            playedOn(between(shippedLevel("expert"), shippedLevel("captain"), shippedRules(id), 2));
        Record part = whole;
        part.log.resize(whole.turns() * 2 / 3);
        part.fleets = {};
        const Story told = storyRead(whole);
        const Story early = storyRead(part);
        for (std::size_t turn = 0; turn < part.turns(); ++turn)
            CHECK(early.beatAt(part, turn).value_or(beat::FirstHit{}).index() ==
                  told.beatAt(whole, turn).value_or(beat::FirstHit{}).index());
        const std::vector<Highlight> some = early.highlights(part);
        const std::vector<Highlight> all = told.highlights(whole);
        CHECK(std::ranges::mismatch(some, all).in1 == some.end());
    }
}

}  // namespace
}  // namespace battleship
