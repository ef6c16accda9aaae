#pragma once

#include "engine/io/config/config.hpp"
#include "game/app/options.hpp"

namespace battleship {

Seed entropy();
/// The one given, or else a fresh one.
Seed seedOf(const Options& options);
SharedRules rulesOf(const Options& options, const Config& config);

}  // namespace battleship
