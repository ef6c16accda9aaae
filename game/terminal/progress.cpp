#include "game/terminal/progress.hpp"

#include <iostream>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "game/language/translation.hpp"

namespace battleship {

void showProgress(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 40;
    if (total == 0 || !isTerminal(stderr)) return;
    std::cerr << fmt::format("\r[{:{}}] ", std::string(width * done / total, '#'), width)
              << tr("{done} of {total}", done, total) << (done == total ? "\n" : "");
}

}  // namespace battleship
