#pragma once

#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/session/setup.hpp"

namespace battleship {

/// The weather that the match names, or else the one fixed in the settings, or else one drawn from
/// the match's seed. Where `match` is null, the menus' own stands in for the drawn one. An unknown
/// id is passed over.
const Weather& chosenWeather(const Config& config, const Settings& settings, const Setup* match);

}  // namespace battleship
