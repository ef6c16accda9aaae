#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The Blue task force under way, as its spotter plane sees it, behind the title and the story.
void drawTitlePage(Canvas& canvas, float left, float time);

}  // namespace battleship
