#pragma once

#include <string>

#include "engine/arena/arena.hpp"

namespace battleship {

/// A table of both levels' standings, and a histogram of each one's shots.
std::string arenaReport(const ArenaPlan& plan, const std::string& hider,
                        const PerSide<Standing>& standings);
std::string arenaJson(const ArenaPlan& plan, const std::string& hider,
                      const PerSide<Standing>& standings);
std::string forfeitsInWords(const std::string& level, int count, const Forfeit& first);

}  // namespace battleship
