#pragma once

#include "engine/io/config/weather.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// A weather in the form in which it is drawn, which may lie part of the way between two.
struct Sky {
    Daylight daylight;
    Water water;
    /// Where the sun's path meets the top of the window, and how wide it is, in window widths.
    float sunAcross = 0;
    float sunWidth = 1;
    float rain = 0;

    static Sky of(const Weather& weather);
    /// With the sea shaded or tinted, as a scene may want it behind its text.
    Sky withSeaIn(Colour light) const;
    /// Lit by lightning, from 0 to 1, which the sea mirrors that far across the window.
    Sky flashing(float flash, float across) const;
};

Sky mix(const Sky& from, const Sky& to, float amount);

}  // namespace battleship
