#pragma once

#include <cstddef>

namespace battleship {

/// Redraws a bar on standard error, if that is a terminal. The line ends once all is done.
void showProgress(std::size_t done, std::size_t total);

}  // namespace battleship
