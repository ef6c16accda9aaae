#pragma once

#include <map>
#include <string>
#include <string_view>

namespace battleship {

/// Hands any bytes to one reader of outside input, and throws if the reader breaks a promise.
using FuzzTarget = void (*)(std::string_view bytes);

/// Each has a folder of the same name under corpus/.
const std::map<std::string, FuzzTarget>& fuzzTargets();

}  // namespace battleship
