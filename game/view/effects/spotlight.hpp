#pragma once

#include <optional>

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// The winning shot's moment: the board darkens round its cell, and a shock ring opens it again.
class Spotlight {
public:
    void closeOn(Cell cell);
    /// The shell has landed. It does nothing unless the light is closing on that cell.
    void burstAt(Cell cell);
    void update(float seconds);
    /// A `calm` light only fades in and out.
    void draw(Canvas& canvas, const BoardLayout& board, bool calm) const;

private:
    std::optional<Cell> cell_;
    Fade closed_{0.6F};
    std::optional<float> sinceBurst_;
};

}  // namespace battleship
