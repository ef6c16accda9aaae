#pragma once

#include <string>

#include "engine/analysis/story.hpp"
#include "game/present/wording/nameplate.hpp"

namespace battleship {

/// What the commentary calls each side: its name, or its colour where that would not do.
PerSide<std::string> namesInCommentary(const PerSide<Nameplate>& nameplates);

/// One sentence on `side`'s move. `variety` picks among the ways of putting it.
std::string storyLine(const Beat& beat, Side side, const PerSide<std::string>& names,
                      std::size_t variety);

}  // namespace battleship
