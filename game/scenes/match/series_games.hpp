#pragma once

#include <span>

#include "game/scenes/framework/context.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// Lays out a card for each game in a row. Picking one up opens its replay.
void addGameCards(Context& context, Controls& controls, const Rect& row,
                  std::span<const Record> games);

}  // namespace battleship
