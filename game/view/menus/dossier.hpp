#pragma once

#include "engine/ai/level.hpp"
#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// What intelligence knows of one level and its commander.
struct Dossier {
    Level level;
    /// The player's results against it, under all rules.
    int wins = 0;
    int losses = 0;
    /// In a mission, too.
    bool beaten = false;

    /// Each prints on a sheet that is already there.
    void printCard(Canvas& canvas, const Rect& sheet) const;
    /// The flagship heads for the other side's sheet.
    void printFacing(Canvas& canvas, const Rect& sheet, Side side, bool namesColour = true) const;
    /// For choosing several: the badge, both names and the stars.
    void printEntry(Canvas& canvas, const Rect& sheet) const;
    /// Only the badge and the level's name.
    void printTab(Canvas& canvas, const Rect& sheet) const;
};

}  // namespace battleship
