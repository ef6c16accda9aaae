#pragma once

#include <SFML/Window.hpp>

#include "game/platform/window.hpp"

namespace battleship {

/// Turns SFML's events, of any version, into the game's.
class EventReader {
public:
    WindowEvents read(sf::Window& window);

private:
    void onPointer(Input::Kind kind, int x, int y, int wheel = 0);
    void onButton(sf::Mouse::Button button, bool pressed, int x, int y);
    void onWheel(sf::Mouse::Wheel wheel, float delta, int x, int y);
    void onKey(sf::Keyboard::Key code, bool control, bool shift);
    void onCharacter(char32_t character);
    void onResize(const sf::Window& window);
    void onFocus(bool focused);
    void poll(sf::Window& window);

    WindowEvents events_;
    Viewport viewport_{1, 1};
    sf::Keyboard::Key heldKey_ = sf::Keyboard::Key::Unknown;
    /// The last key pressed, which is what types the next character.
    sf::Keyboard::Key typingKey_ = sf::Keyboard::Key::Unknown;
    bool controlHeld_ = false;
    float wheelTravel_ = 0;
    sf::Clock sinceOpening_;
    bool focusIsKnown_ = false;
};

}  // namespace battleship
