#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/config/config.hpp"

namespace battleship {

/// A warning for each config file with words that the fonts cannot draw, naming the first.
std::vector<std::string> undrawableTextIn(const Config& config,
                                          const std::function<bool(std::string_view)>& canDraw);

}  // namespace battleship
