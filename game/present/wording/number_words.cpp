#include "game/present/wording/number_words.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "game/language/translation.hpp"

namespace battleship {
namespace {

long long tenthsIn(double number) {
    return std::llround(number * 10);
}

}  // namespace

std::string inPercent(long whole) {
    return tr("{number}%", whole);
}

std::string percentage(double chance) {
    if (chance > 0 && chance <= 0.005) return '<' + inPercent(1);
    if (chance < 1 && chance >= 0.995) return '>' + inPercent(99);
    return inPercent(std::lrint(chance * 100));
}

std::string inTenths(double number) {
    const long long tenths = tenthsIn(std::abs(number));
    // TRANSLATORS: a number such as 1.5.
    return (tenthsIn(number) < 0 ? "-" : "") + tr("{whole}.{tenths}", tenths / 10, tenths % 10);
}

std::string signedTenths(double number) {
    return (tenthsIn(number) > 0 ? "+" : "") + inTenths(number);
}

std::string fleetCount(double fleets, bool exact) {
    if (!exact) return tr("about {figure}", fleetCount(fleets, true));
    const long whole = std::lround(std::min(fleets, 1e6));
    if (whole < 1000) return std::to_string(whole);
    if (whole < 1'000'000)
        // TRANSLATORS: a number such as 633,749.
        return tr("{thousands},{units}", whole / 1000, fmt::format("{:03}", whole % 1000));

    // The unit is chosen for the figure as it will be rounded.
    constexpr std::size_t units = 9;
    std::size_t unit = 0;
    double figure = fleets / 1e6;
    while (tenthsIn(figure) >= 10'000 && unit + 1 < units) {
        figure /= 1000;
        ++unit;
    }
    const std::string n = inTenths(figure);
    return std::array<std::string, units>{
        tr("{n} million", n),     tr("{n} billion", n),     tr("{n} trillion", n),
        tr("{n} quadrillion", n), tr("{n} quintillion", n), tr("{n} sextillion", n),
        tr("{n} septillion", n),  tr("{n} octillion", n),   tr("{n} nonillion", n)}[unit];
}

}  // namespace battleship
