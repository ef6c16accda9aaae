#include <doctest/doctest.h>

#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_summary.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr std::chrono::year_month_day secondOfMarch = std::chrono::year(2028) / 3 / 2;

TEST_CASE("a date is told by the calendar, and not by the hours since") {
    const auto words = [](const std::string& date) { return dateInWords(date, secondOfMarch); };
    CHECK(words("2028-03-02 00:01") == "today at 00:01");
    CHECK(words("2028-03-01 23:59") == "yesterday at 23:59");
    CHECK(words("2028-02-29 23:59") == "Tuesday");
    CHECK(words("2028-02-25 00:00") == "Friday");
    CHECK(words("2028-02-24 23:59") == "24 February");
    CHECK(words("2028-03-03 08:00") == "3 March");
    CHECK(words("2027-12-31 12:00") == "31 December 2027");
    for (const std::string odd :
         {"", "long ago", "2027-02-30 12:00", "2027-13-01 12:00", "2027-03"})
        CHECK(words(odd) == odd);
}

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
