#include "game/app/complain.hpp"

#include <iostream>

#include "engine/text/unicode.hpp"

namespace battleship {

void complain(std::string_view problem) {
    // In one piece, since the bots of several threads may speak at once.
    std::cerr << "battleship: " + printable(problem) + '\n';
}

}  // namespace battleship
