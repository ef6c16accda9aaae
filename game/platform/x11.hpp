#pragma once

// Xlib, where the game runs on it. Include this last: its macros take many common words.

#ifdef BATTLESHIP_X11

#include <memory>

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>
#undef None

namespace battleship {

using X11Connection = std::unique_ptr<Display, int (*)(Display*)>;

/// Null where the display does not answer.
inline X11Connection connectToDisplay() {
    return {XOpenDisplay(nullptr), XCloseDisplay};
}

}  // namespace battleship

#endif
