#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace battleship {

/// A player's name for something, as the stem of a file on any system. What would make it a path,
/// a hidden file or a device is written `%2F` and so on.
std::string stemForName(std::string_view name);
/// The other way. A stem that `stemForName` did not write is its own name.
std::string nameInStem(std::string_view stem);

/// As people type or paste one: perhaps in quotes, from `~`, or as a `file://` address.
std::filesystem::path typedPath(std::string_view text);

}  // namespace battleship
