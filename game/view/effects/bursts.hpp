#pragma once

#include "engine/rules/random.hpp"
#include "game/view/effects/particles.hpp"

namespace battleship {

/// The recipes for passing effects. Positions are in cells.
class Bursts {
public:
    /// Without `flashes`, nothing lights up suddenly.
    Bursts(Particles& particles, Random& random, bool flashes)
        : particles_(particles), random_(random), flashes_(flashes) {}

    void muzzleBlast(Vec2 at, float angle);
    void splash(Vec2 at);
    /// Takes no ship, so that it cannot tell one from another.
    void explosion(Vec2 at, float scale = 1, float delay = 0);
    /// Leaves her in plain view until she breaks.
    void sinking(const Berth& berth);
    /// The water that a ship pushes aside when it is set down.
    void shipSetDown(const Berth& berth);

    /// Once for the whole broadside, at the guns.
    void broadsideBlast(Vec2 at, float angle);
    void heavySplash(Vec2 at);
    /// A shell filled with spotting dye, which stains the water for a while.
    void dyedSplash(Vec2 at, Colour dye);
    void bombSplash(Vec2 at);
    /// Only the water, to go with an `explosion`.
    void torpedoBlast(Vec2 at);
    void torpedoAground(Vec2 at);

private:
    float between(float low, float high);
    Vec2 scatter(float nearest, float furthest);
    void flash(Vec2 at, float size, float delay);
    void ring(Vec2 at, float size, float delay, float strength);
    void plume(const Sheet& sheet, Vec2 at, float size, float life, Colour colour);
    void froth(Vec2 at, float size, float life, Colour colour);
    /// A puff of smoke or spray that the wind takes.
    void drift(Vec2 at, Vec2 travel, float size, float delay, Colour colour);

    Particles& particles_;
    Random& random_;
    bool flashes_;
};

}  // namespace battleship
