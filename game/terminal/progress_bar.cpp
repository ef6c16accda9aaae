#include "game/terminal/progress_bar.hpp"

#include <iostream>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "game/language/translation.hpp"

namespace battleship {

void showProgress(std::size_t done, std::size_t total) {
    constexpr std::size_t width = 40;
    if (total == 0 || !isTerminal(stderr)) return;
    const std::string line =
        fmt::format("[{:{}}] ", std::string(width * done / total, '#'), width) +
        tr("{done} of {total}", done, total);
    std::cerr << '\r' + (done < total ? line : std::string(line.size(), ' ') + '\r');
}

}  // namespace battleship
