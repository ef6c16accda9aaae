#pragma once

#include <string>

namespace battleship {

enum class Sound {
    Gun,
    Whistle,
    Splash,
    Explosion,
    Sinking,
    Ping,
    Hover,
    Click,
    Refusal,
    Place,
    Lift,
    Radio,
    Alarm,
    Victory,
    Defeat,
    Sonar,
    Contact,
    Clear,
    Straddle,
    Broadside,
    AirStrike,
    Torpedo,
    TorpedoHit,
    Arm,
    Ready,
    Thunder,
    BreakUp,
    LastShot,
    Paper,
    Typing,
    Star,
    Medal,
    Promotion,
    Demotion,
    Best,
    Advance,
    Champion,
};

/// How much of each music loop should be heard, from 0 to 1.
struct MusicMix {
    float menu = 0;
    float battle = 0;
    float climax = 0;
    /// The weather's loop, by its name in assets/ambience. Empty for none.
    std::string ambience{};
};

/// From 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
};

/// All that the game can play. This base class is the silent one, for machines without audio.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// `pan` runs from -1 at the left to 1 at the right.
    virtual void play(Sound /*sound*/, float /*pan*/) {}
    /// Called every frame. The loops fade towards the mix.
    virtual void update(float /*seconds*/, const MusicMix& /*music*/, const Volumes& /*volumes*/) {}
    /// True once its device has gone, after which it will never sound again.
    virtual bool isCutOff() const { return false; }
};

}  // namespace battleship
