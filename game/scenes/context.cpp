#include "game/scenes/context.hpp"

#include "game/present/choices.hpp"

namespace battleship {

Setup Context::newSetup(Mode mode) {
    return chosenSetup(config, settings, mode,
                       std::exchange(nextSeed, deriveSeed(nextSeed, Stream::Menu)));
}

}  // namespace battleship
