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
    void sinking(const Berth& berth);
    /// The water that a ship pushes aside when it is set down.
    void launch(const Berth& berth);

private:
    float between(float low, float high);
    Vec2 scatter(float nearest, float furthest);
    void flash(Vec2 at, float size, float delay);
    void ring(Vec2 at, float size, float delay, float strength);

    Particles& particles_;
    Random& random_;
    bool flashes_;
};

}  // namespace battleship
