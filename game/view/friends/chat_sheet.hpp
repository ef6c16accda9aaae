#pragma once

#include <string_view>

#include "engine/session/setup.hpp"
#include "game/media/canvas.hpp"
#include "game/present/remote/chat_box.hpp"

namespace battleship {

/// As many of the latest lines as fit, each beside its speaker's name.
void drawChatSheet(Canvas& canvas, const Rect& sheet, const ChatBox& chat, const Setup& setup);

}  // namespace battleship
