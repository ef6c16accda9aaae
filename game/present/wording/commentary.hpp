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

}  // namespace battleship
