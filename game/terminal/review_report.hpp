#pragma once

#include <string>

#include "engine/analysis/debrief.hpp"

namespace battleship {

/// The debrief of a finished match, for both sides.
std::string reviewText(const Record& record, const PerSide<Debrief>& debriefs);
std::string reviewJson(const Record& record, const PerSide<Debrief>& debriefs);

}  // namespace battleship
