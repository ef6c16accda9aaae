#pragma once

#include <vector>

#include <SFML/Window.hpp>

namespace battleship {

// What SFML does not offer, or gets wrong, and each operating system does differently.

struct Monitor {
    sf::Vector2i position;
    sf::Vector2i size;
};

/// Those that are switched on, the main one first. Empty where the system will not say.
std::vector<Monitor> monitors();

/// Asks the window manager not to let the window shrink further. It may refuse.
void requestMinimumSize(const sf::Window& window, sf::Vector2i size);

/// Has the window fill the monitor that it is on, or go back to `windowedSize`. False where only a
/// new window can do that. On X11 a new one would take the first output, even if that is off, and
/// trap the pointer.
bool setFullscreenInPlace(sf::Window& window, bool fullscreen, sf::Vector2i windowedSize);

/// Asks for the player's attention, or stops asking. It never takes the focus.
void setUrgent(sf::Window& window, bool urgent);

/// Whether the window manager has it fullscreen, which the player may also have asked of that.
bool isManagedFullscreen(const sf::Window& window);

}  // namespace battleship
