#pragma once

#include <string>
#include <string_view>

namespace battleship {

/// The text with ASCII for typeset spaces, quotes and full-width forms, and nothing invisible.
std::string withPlainCharacters(std::string_view text);

}  // namespace battleship
