#pragma once

#include <map>
#include <memory>
#include <utility>

#include <SFML/Audio.hpp>

#include "engine/rules/random.hpp"
#include "game/media/speaker.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// The recorded takes of every sound.
class SoundBank {
public:
    using Take = std::shared_ptr<const sf::SoundBuffer>;

    explicit SoundBank(const Assets& assets) : assets_(assets) {}

    /// Decodes one more of the files that are kept, if any is left. Called once a frame, it delays
    /// neither the start nor a shot.
    void loadSome();
    /// Not the same take twice running. Null if none could be read.
    Take nextTake(Sound sound, Random& random);

private:
    Take take(Sound sound, int number);

    const Assets& assets_;
    /// A take that could not be read is null here, so that it is not tried again.
    std::map<std::pair<Sound, int>, Take> kept_;
    std::map<Sound, int> lastTakes_;
};

}  // namespace battleship
