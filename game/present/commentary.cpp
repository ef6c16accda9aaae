#include "game/present/commentary.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/ai/intent.hpp"
#include "engine/io/text.hpp"
#include "game/present/wording.hpp"

namespace battleship {
namespace {

std::string_view compassName(Cell step) {
    if (step.x != 0) return step.x > 0 ? "east" : "west";
    return step.y > 0 ? "south" : "north";
}

double inTenths(double number) {
    return std::round(number * 10) / 10;
}

}  // namespace

std::string reasonFor(const Seat& seat, const Observation& seen, Cell cell, Notation notation) {
    using Kind = Intent::Kind;
    const Intent intent = intentOf(seat.computer, seen, cell);
    switch (intent.kind) {
        case Kind::AtRandom: return "firing at random";
        case Kind::Searching: return "searching open water";
        case Kind::PlayingTheOdds:
            return fmt::format("playing the odds on {}",
                               counted(static_cast<int>(seen.afloat().size()), "ship"));
        case Kind::Hunting: return fmt::format("hunting the {}", lowerCase(intent.quarry));
        case Kind::Probing:
            return fmt::format("probing {} of the hit at {}", compassName(intent.step),
                               cellName(cell - intent.step, notation));
        case Kind::FollowingLine:
            return fmt::format("following the line {}", compassName(intent.step));
        case Kind::SweepingRow: return "sweeping along the row of the last hit";
    }
    return {};
}

std::string commentaryOn(const Record& record, std::size_t turn, Notation notation) {
    const TurnReport& report = record.turns[turn];
    const Observation seen = record.matchAfter(turn).seenBy(report.shooter);
    std::string line;
    std::string lastReason;
    for (std::size_t shot = 0; shot < report.aimed.size(); ++shot) {
        const std::string reason =
            reasonFor(record.setup.seats[report.shooter], seen, report.aimed[shot], notation);
        if (shot > 0) line += reason == lastReason ? ", " : fmt::format(", {}; ", lastReason);
        line += cellName(report.aimed[shot], notation);
        lastReason = reason;
    }
    return fmt::format("{} fires at {}, {}.", colourName(report.shooter), line, lastReason);
}

std::string percentage(double chance) {
    if (chance > 0 && chance <= 0.005) return "<1%";
    if (chance < 1 && chance >= 0.995) return ">99%";
    return fmt::format("{:.0f}%", std::abs(chance) * 100);
}

std::string signedTenths(double number) {
    return inTenths(number) == 0 ? "0.0" : fmt::format("{:+.1f}", number);
}

std::string fleetCount(double fleets, bool exact) {
    constexpr std::array names{"million",     "billion",     "trillion",
                               "quadrillion", "quintillion", "sextillion",
                               "septillion",  "octillion",   "nonillion"};
    const std::string_view hedge = exact ? "" : "about ";

    // The unit is chosen for the figure as it will be rounded.
    if (std::round(fleets) >= 1e6) {
        std::size_t name = 0;
        for (fleets /= 1e6; inTenths(fleets) >= 1000 && name + 1 < names.size(); fleets /= 1000)
            ++name;
        return fmt::format("{}{:.1f} {}", hedge, inTenths(fleets), names[name]);
    }
    const long whole = std::lround(fleets);
    return whole < 1000 ? fmt::format("{}{}", hedge, whole)
                        : fmt::format("{}{},{:03}", hedge, whole / 1000, whole % 1000);
}

}  // namespace battleship
