#pragma once

#include <string_view>

#include "engine/session/record.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// What has been proved, with its stamp, which lands as `age` passes zero. `news` may be empty.
void drawProofSlip(Canvas& canvas, const Rect& slip, const Record& record, Notation notation,
                   std::string_view news, float age);
/// Round the cell of each false answer.
void ringLies(Canvas& canvas, const Proof& proof, const PerSide<BoardLayout>& boards);

}  // namespace battleship
