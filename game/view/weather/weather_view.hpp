#pragma once

#include "game/present/timing/animation_clock.hpp"
#include "game/view/weather/lightning.hpp"
#include "game/view/weather/sky.hpp"

namespace battleship {

/// The weather on show. It begins as the first that it is given, and eases to each one after.
class WeatherView {
public:
    /// `seaLight` shades the sea alone. Reduced motion stills the rain and the flashes, though
    /// the thunder is still heard.
    void update(float seconds, const Weather& weather, Colour seaLight, bool reducedMotion,
                Speaker& speaker);

    /// Sets the daylight and draws the rain, which goes under the scenes and so hides nothing.
    void drawBeforeScenes(Canvas& canvas) const;
    /// Lays the sea beneath, now that the scenes have said where it is sheltered or hidden.
    void drawAfterScenes(Canvas& canvas) const;

private:
    Sky shown() const;

    Sky sky_;
    bool begun_ = false;
    Lightning lightning_;
    float flash_ = 0;
    AnimationClock time_;
};

}  // namespace battleship
