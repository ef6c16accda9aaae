#pragma once

#include <string>

#include "game/media/canvas.hpp"
#include "game/media/speaker.hpp"
#include "game/present/wording/honours.hpp"

namespace battleship {

void drawHonour(Canvas& canvas, const Rect& slip, const Honour& honour);
Sound soundOf(const Honour& honour);

/// The debrief's two figures. Each is empty while it is being worked out.
void drawSkillAndLuck(Canvas& canvas, const Rect& slip, const std::string& skill,
                      const std::string& luck);

}  // namespace battleship
