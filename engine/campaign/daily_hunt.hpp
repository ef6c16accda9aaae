#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/session/setup.hpp"

namespace battleship {

/// That day's hunt, with its par still to be worked out. It takes nothing from the config files,
/// and must stay the same in every release.
Setup dailyHunt(Day day);

/// The mean of the turns that Admiral takes over the same fleet, rounded up.
int parOf(const Setup& hunt);

/// As YYYY-MM-DD.
std::string dayName(Day day);
std::optional<Day> dayNamed(std::string_view name);

}  // namespace battleship
