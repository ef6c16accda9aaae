#pragma once

#include <string_view>

namespace battleship {

/// True for a picture of a board, in any characters, with or without labels and separators.
bool looksLikeDrawnGrid(std::string_view text);

}  // namespace battleship
