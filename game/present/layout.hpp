#pragma once

#include "engine/rules/side.hpp"
#include "game/media/geometry.hpp"

/// The places on the stage that more than one scene relies on.
namespace battleship::layout {

inline constexpr PerSide<Rect> battleBoards{{48, 68, 508, 508}, {596, 68, 508, 508}};
inline constexpr PerSide<Rect> viewerBoards{{48, 68, 432, 432}, {672, 68, 432, 432}};
inline constexpr Rect turnPlaque{416, 8, 320, 52};
inline constexpr Rect radio{48, 644, 400, 68};

inline constexpr Rect log{704, 644, 400, 68};
inline constexpr Rect pauseButton{4, 16, 36, 36};
inline constexpr Rect muteButton{1112, 16, 36, 36};

inline constexpr Rect deploymentBoard{48, 96, 588, 588};

constexpr Rect fleetHeaderOver(const Rect& board) {
    return {board.x, board.y - 56, board.width, 44};
}

constexpr Rect fleetListUnder(const Rect& board) {
    return {board.x, board.bottom() + 4, board.width, 56};
}

}  // namespace battleship::layout
