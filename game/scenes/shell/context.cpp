#include "game/scenes/shell/context.hpp"

namespace battleship {

Setup Context::newSetup(Mode mode) {
    Setup setup = chosenSetup(config, settings, mode, nextSeed);
    nextSeed.value = deriveSeed(nextSeed.value, Stream::Menu);
    return setup;
}

}  // namespace battleship
