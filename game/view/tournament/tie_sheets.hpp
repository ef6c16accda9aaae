#pragma once

#include <cstddef>
#include <string>

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Each side's chance as a bar, with how it came to be here. `settled` slides it from even.
void drawTieOdds(Canvas& canvas, const Rect& area, const Tournament& tournament, std::size_t tie,
                 float settled);
/// The slip for picking one side, on paper that is already there.
void printPickSlip(Canvas& canvas, const Rect& sheet, const Tournament& tournament, Slot slot);
/// What the result means for the bracket, and for the pick.
void drawTieVerdict(Canvas& canvas, Rect area, const std::string& result,
                    const Tournament& tournament, std::size_t tie);
/// Between the two dossiers: "vs", or the games won.
void drawTieScore(Canvas& canvas, const PerSide<Rect>& dossiers, const Series& series);
/// Stamps the winner's dossier, and puts the loser's in the shade, `age` seconds in.
void drawTieOutcome(Canvas& canvas, const PerSide<Rect>& dossiers, Side winner, float age);

inline constexpr float tieStampFallsAt = 0.7F;

}  // namespace battleship
