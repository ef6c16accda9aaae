#pragma once

#include <span>
#include <string>

#include "engine/session/setup.hpp"

namespace battleship {

/// Who commands that side. A record keeps only how its levels play, so `levels` are the config's.
/// Null for a person, and for a level that has no commander.
const Commander* commanderOf(std::span<const Level> levels, const Setup& setup, Side side);

/// "Mako", or the name of a level that has no commander.
std::string callSignOf(const Level& level);
/// "Mako · Expert".
std::string billingOf(const Level& level);

/// The sprites of a commander, who may be null.
std::string emblemSprite(const Commander* commander);
std::string emblemSprite(const Level& level);
std::string flagshipSprite(const Commander* commander);
/// The emblem of a navy, for a side that has no commander.
std::string crestSprite(Side side);

}  // namespace battleship
