#pragma once

#include <vector>

#include "game/present/layout/board_layout.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

/// In drawing order. The first two lie under the ships. A `Glint` is light on the waves, which
/// shows only after dark.
enum class Height { Glint, Surface, Low, Air, Light };

/// Measured in cells, so that an effect stays in place when its board moves or shrinks.
struct Particle {
    const Sheet* sheet = &sheets::glow;
    Height height = Height::Air;
    Vec2 at{};
    /// How far it travels, slowing as it goes.
    Vec2 travel{};
    /// How high it is thrown on the way.
    float arc = 0;
    float delay = 0;
    float life = 1;
    float startSize = 1;
    float endSize = 1;
    /// Its height over its width.
    float aspect = 1;
    float angle = 0;
    float spin = 0;
    Colour colour{};
    /// The shares of its life by which it has faded in, and at which it starts to fade out.
    float fadedIn = 0;
    float fadesOut = 0;
    /// One frame of the sheet, or -1 to play them all.
    int frame = -1;
    /// It shows by its own light, and takes none from the weather.
    bool burning = false;
};

class Particles {
public:
    void add(const Particle& particle);
    void update(float seconds);
    void draw(Canvas& canvas, const BoardLayout& board, Height height) const;

private:
    /// Sorted by sheet, so that they draw in few batches. A delay below zero is an age.
    std::vector<Particle> particles_;
};

}  // namespace battleship
