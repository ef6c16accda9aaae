#pragma once

#include <cstddef>

namespace battleship {

/// Redraws a bar on standard error, if that is a terminal. It is wiped once all is done.
void showProgress(std::size_t done, std::size_t total);

}  // namespace battleship
