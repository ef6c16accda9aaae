#pragma once

#include <string_view>

namespace battleship {

/// Writes a line to standard error.
void complain(std::string_view problem);

}  // namespace battleship
