#pragma once

#include <string>

#include "game/media/canvas.hpp"
#include "game/present/playback/shown_battle.hpp"

namespace battleship {

struct Verdict {
    std::string headline;
    std::string remark;
    Colour colour;
    /// The winner's sprite.
    std::string emblem;
    /// Adds the laurel and the rays.
    bool celebrated;
};

/// Beams of light that turn slowly round `centre`.
void drawRays(Canvas& canvas, Vec2 centre, float reach, Colour colour, float age);

/// The headline and the winner's emblem, each `age` seconds into its entrance.
void drawVerdict(Canvas& canvas, const Rect& plaque, const Verdict& verdict, float age);
void drawVictorsCrest(Canvas& canvas, const Rect& crest, const Verdict& verdict, float age);
/// The matches that each of two people has won before `next`.
void drawScore(Canvas& canvas, const Rect& area, const Setup& next);
/// Both sides' shooting, with the figures counted up by `counted` from 0 to 1.
void drawTallies(Canvas& canvas, const Rect& area, const ShownBattle& shown, float counted,
                 const std::string& heading);

}  // namespace battleship
