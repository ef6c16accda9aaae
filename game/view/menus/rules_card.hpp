#pragma once

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// A rule set as a mounted photograph of what sets it apart, with its name and its gist.
void printRulesCard(Canvas& canvas, const Rect& sheet, const Rules& rules, float chosen);

}  // namespace battleship
