#include "game/platform/desktop.hpp"

#include <cstdlib>
#include <memory>

#include "game/platform/window.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#ifdef BATTLESHIP_X11
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#undef None
#endif

namespace battleship {

#ifdef BATTLESHIP_X11

namespace {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

Connection connectToDisplay() {
    return {XOpenDisplay(nullptr), XCloseDisplay};
}

}  // namespace

std::optional<std::string> whyNoWindow() {
    const QuietStandardError quiet;
    // A server that loses its last client resets, and refuses SFML while it does. So this
    // connection stays open until the program ends.
    static const Connection display = connectToDisplay();
    if (!display) {
        return std::getenv("DISPLAY") == nullptr ? "there is no display (DISPLAY is not set)"
                                                 : "the display named by DISPLAY does not answer";
    }
    int ignored = 0;
    if (XQueryExtension(display.get(), "GLX", &ignored, &ignored, &ignored) == 0)
        return "the display has no OpenGL";
    return std::nullopt;
}

void requestMinimumSize(sf::WindowHandle window, int width, int height) {
    const Connection display = connectToDisplay();
    if (!display) return;
    XSizeHints hints{};
    hints.flags = PMinSize;
    hints.min_width = width;
    hints.min_height = height;
    XSetWMNormalHints(display.get(), window, &hints);
}

#else

std::optional<std::string> whyNoWindow() {
    return std::nullopt;
}

void requestMinimumSize(sf::WindowHandle /*window*/, int /*width*/, int /*height*/) {}

#endif

#ifdef _WIN32

QuietStandardError::QuietStandardError() = default;
QuietStandardError::~QuietStandardError() = default;

#else

QuietStandardError::QuietStandardError() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) return;
    if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

QuietStandardError::~QuietStandardError() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

#endif

}  // namespace battleship
