#pragma once

// The moving pictures of How to play, made from the game's own parts.

#include "game/media/canvas.hpp"
#include "game/present/board_layout.hpp"

namespace battleship {

inline constexpr Grid lessonGrid{6, 4};

void drawDeploymentLesson(Canvas& canvas, const BoardLayout& board, float time);
void drawFiringLesson(Canvas& canvas, const BoardLayout& board, float time);
void drawSinkingLesson(Canvas& canvas, const BoardLayout& board, float time);

}  // namespace battleship
