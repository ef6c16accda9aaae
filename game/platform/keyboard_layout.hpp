#pragma once

#include <SFML/Window/Keyboard.hpp>

namespace battleship {

/// The value for `Input::usKey` of a character that was typed on the `pressed` key.
char32_t usKeyOf(char32_t character, sf::Keyboard::Key pressed);

}  // namespace battleship
