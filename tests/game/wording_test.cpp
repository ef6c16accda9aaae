#include <chrono>

#include <doctest/doctest.h>

#include "game/present/wording/date_words.hpp"
#include "game/present/wording/number_words.hpp"

namespace battleship {
namespace {

TEST_CASE("a date is told by the calendar, and not by the hours since") {
    const auto words = [](const std::string& date) {
        return dateInWords(date, std::chrono::year(2028) / 3 / 2);
    };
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

TEST_CASE("a figure is given in the unit that suits it once rounded") {
    CHECK(fleetCount(999'990'000, true) == "1.0 billion");
    CHECK(fleetCount(999'940'000, true) == "999.9 million");
    CHECK(fleetCount(999'999.6, false) == "about 1.0 million");
    CHECK(fleetCount(999'999, true) == "999,999");
    CHECK(fleetCount(999.6, false) == "about 1,000");
    CHECK(percentage(0.005) != "0%");
    CHECK(signedTenths(-0.04) == "0.0");
    CHECK(signedTenths(-0.06) == "-0.1");
}

}  // namespace
}  // namespace battleship
