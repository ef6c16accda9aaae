#pragma once

#include <string>

#include "engine/session/record.hpp"

namespace battleship {

// Of a match between two machines that is over.

/// "Victory", "Defeat" or "No result".
std::string networkVerdictOn(const Record& record);
/// "Verified", "Unproven" or "Lie caught".
std::string proofStampOn(const Record& record);
/// In sentences: what was proved, or who lied and how, or who has given no proof.
std::string findingsInWords(const Record& record, Notation notation = Notation::Letters);

}  // namespace battleship
