#include <doctest/doctest.h>

#include "game/present/wording/match_summary.hpp"
#include "game/present/wording/rules_words.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr std::chrono::year_month_day secondOfMarch = std::chrono::year(2028) / 3 / 2;

TEST_CASE("a card shows only the fleets that its players may see") {
    const Record start =
        between(shippedLevel("captain"), shippedLevel("expert"), shippedRules("classic"), 1);
    const auto summaryOf = [](Record record, const std::vector<Side>& people) {
        for (const Side side : people) record.setup.seats[side].computer.reset();
        return MatchSummary(record, shippedConfig().levels, secondOfMarch);
    };
    const Record unfinished = playedOn(start, 10);
    const MatchSummary alone = summaryOf(unfinished, {Side::Blue});
    CHECK(alone.oceans.blue.fleet == unfinished.fleets.blue);
    CHECK(alone.oceans.red.fleet.empty());
    CHECK(alone.oceans.red.seen.shots().size() == 5);
    CHECK(alone.afloat.blue == "You: 4 afloat");
    CHECK(alone.standing == "Under way");
    CHECK(alone.emblems == std::vector<std::string>{"commanders/mako"});

    const MatchSummary shared = summaryOf(unfinished, {Side::Blue, Side::Red});
    CHECK((shared.oceans.blue.fleet.empty() && shared.oceans.red.fleet.empty()));

    const Record finished = playedOn(start);
    const MatchSummary over = summaryOf(finished, {Side::Blue});
    CHECK(over.oceans.red.fleet == finished.fleets.red);
    CHECK(over.standing == (finished.winner() == Side::Blue ? "Victory" : "Defeat"));
}

}  // namespace
}  // namespace battleship
