#pragma once

#include <string>

#include "engine/analysis/debrief.hpp"
#include "engine/rules/notation.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Why the shooter chose a cell: "following the line east", "hunting the submarine".
Phrase reasonFor(const SeatSetup& seat, const Observation& seen, Cell cell, Notation notation);
Phrase reasonFor(const SeatSetup& seat, const Observation& seen, const JudgedShot& judged,
                 Notation notation);
/// A line for the turn at that place in the record, with no word of how it came out.
std::string commentaryOn(const Record& record, std::size_t turn, const std::string& shooter,
                         Notation notation);

/// "18%", with "<1%" and ">99%" for what is neither impossible nor certain.
std::string percentage(double chance);
/// "+1.5", "-0.2", or "0.0".
std::string signedTenths(double number);
/// "633,749", "30.1 billion", or "about 2 quadrillion" for an estimate.
std::string fleetCount(double fleets, bool exact);

}  // namespace battleship
