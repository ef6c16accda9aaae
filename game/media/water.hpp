#pragma once

#include "game/media/colour.hpp"

namespace battleship {

/// How the whole sea looks. Amounts run from 0 to 1.
struct Water {
    Colour deep;
    /// Inside the grids.
    Colour sheltered;
    /// The sky, as the waves mirror it.
    Colour sheen;
    Colour sun;
    Colour foam;
    float swell = 0;
    float whitecaps = 0;
    float sunPath = 0;
    float glitter = 0;
    float clouds = 0;
    float mist = 0;
};

/// What differs from one part of the sea to another. Amounts run from 0 to 1.
struct SeaVertex {
    Vec2 at;
    float brightness = 1;
    float shelter = 0;
    /// 1 in the middle of the sun's path.
    float sunward = 0;
    /// So little of it shows that its colour will do, with no waves.
    bool veiled = false;
};

/// A part of the sea that something drawn over it has calmed, hidden or veiled.
struct SeaPatch {
    Rect area;
    float shelter = 0;
    bool hidden = false;
    bool veiled = false;
};

}  // namespace battleship
