#pragma once

// What SFML does not offer and each operating system does differently.

#include <optional>
#include <string>

#include <SFML/Window/WindowHandle.hpp>

namespace battleship {

/// Asks the window manager not to let the window shrink further. It may refuse.
void requestMinimumSize(sf::WindowHandle window, int width, int height);

/// Throws away standard error while it lives. Audio libraries write screenfuls there when they
/// find no device.
class QuietStandardError {
public:
    QuietStandardError();
    ~QuietStandardError();
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;

private:
    int saved_ = -1;
};

}  // namespace battleship
