#pragma once

#include <deque>
#include <map>

#include <SFML/Audio.hpp>

#include "engine/rules/random.hpp"
#include "game/media/speaker.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// The recorded takes of every sound.
class SoundBank {
public:
    explicit SoundBank(const Assets& assets) : assets_(assets) {}

    /// Decodes one more file, if any is left. Called once a frame, it delays neither the start nor
    /// a shot.
    void loadSome();
    /// Never the same take twice running. Null if none could be read.
    const sf::SoundBuffer* nextTake(Sound sound, Random& random);

private:
    struct Takes {
        std::deque<sf::SoundBuffer> buffers;
        int filesTried = 0;
        int last = 0;
    };

    bool loadAnotherTake(Sound sound);

    const Assets& assets_;
    std::map<Sound, Takes> takes_;
};

}  // namespace battleship
