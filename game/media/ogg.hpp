#pragma once

#include <string_view>

namespace battleship {

/// Whether every page of an Ogg file is there and matches its checksum. A decoder plays what it can
/// of a damaged file and says nothing.
bool isIntactOgg(std::string_view bytes);

}  // namespace battleship
