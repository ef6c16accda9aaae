#include "game/platform/events.hpp"

#include <utility>

namespace battleship {
namespace {

Key keyFor(sf::Keyboard::Key code, bool control, bool shift) {
    using Code = sf::Keyboard::Key;
    switch (code) {
        case Code::Left: return Key::Left;
        case Code::Right: return Key::Right;
        case Code::Up: return Key::Up;
        case Code::Down: return Key::Down;
        case Code::Enter: return Key::Enter;
        case Code::Space: return Key::Space;
        case Code::Escape: return Key::Escape;
        case Code::Tab: return shift ? Key::BackTab : Key::Tab;
        case Code::Backspace: return Key::Backspace;
        case Code::Delete: return Key::Delete;
        case Code::F11: return Key::Fullscreen;
        case Code::Z: return control ? Key::Undo : Key::None;
        case Code::M: return control ? Key::Mute : Key::None;
        default: return Key::None;
    }
}

Viewport viewportOf(const sf::Window& window) {
    return {static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)};
}

}  // namespace

WindowEvents EventReader::read(sf::Window& window) {
    viewport_ = viewportOf(window);
    poll(window);
    return std::exchange(events_, WindowEvents{.focused = events_.focused});
}

void EventReader::onPointer(Input::Kind kind, int x, int y, int wheel) {
    events_.inputs.push_back({.kind = kind, .at = viewport_.centreOfPixel(x, y), .wheel = wheel});
}

void EventReader::onButton(sf::Mouse::Button button, bool pressed, int x, int y) {
    if (button == sf::Mouse::Button::Left)
        onPointer(pressed ? Input::Kind::Press : Input::Kind::Release, x, y);
    if (button == sf::Mouse::Button::Right && pressed) onPointer(Input::Kind::RightClick, x, y);
}

/// Touchpads send fractions of a notch.
void EventReader::onWheel(float delta, int x, int y) {
    wheelTravel_ += delta;
    const int notches = static_cast<int>(wheelTravel_);
    wheelTravel_ -= toFloat(notches);
    if (notches != 0) onPointer(Input::Kind::Wheel, x, y, notches);
}

void EventReader::onKey(sf::Keyboard::Key code, bool control, bool shift) {
    const bool repeated = std::exchange(heldKey_, code) == code;
    const Key key = keyFor(code, control, shift);
    if (key != Key::None)
        events_.inputs.push_back({.kind = Input::Kind::Key, .key = key, .repeated = repeated});
}

void EventReader::onCharacter(char32_t character) {
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    if (!control)
        events_.inputs.push_back({.kind = Input::Kind::Character, .character = character});
}

void EventReader::onFocus(bool focused) {
    events_.focused = focused;
    heldKey_ = sf::Keyboard::Key::Unknown;
}

#if SFML_VERSION_MAJOR >= 3

void EventReader::poll(sf::Window& window) {
    using Event = sf::Event;
    window.handleEvents(
        [&](const Event::Closed&) { events_.closed = true; },
        [&](const Event::Resized&) {
            events_.resized = true;
            viewport_ = viewportOf(window);
        },
        [&](const Event::FocusGained&) { onFocus(true); },
        [&](const Event::FocusLost&) { onFocus(false); },
        [&](const Event::MouseMoved& e) {
            onPointer(Input::Kind::Move, e.position.x, e.position.y);
        },
        [&](const Event::MouseButtonPressed& e) {
            onButton(e.button, true, e.position.x, e.position.y);
        },
        [&](const Event::MouseButtonReleased& e) {
            onButton(e.button, false, e.position.x, e.position.y);
        },
        [&](const Event::MouseWheelScrolled& e) { onWheel(e.delta, e.position.x, e.position.y); },
        [&](const Event::KeyPressed& e) { onKey(e.code, e.control || e.system, e.shift); },
        [&](const Event::KeyReleased&) { heldKey_ = sf::Keyboard::Key::Unknown; },
        [&](const Event::TextEntered& e) { onCharacter(e.unicode); });
}

#else

void EventReader::poll(sf::Window& window) {
    using Event = sf::Event;
    for (Event e{}; window.pollEvent(e);) {
        switch (e.type) {
            case Event::Closed: events_.closed = true; break;
            case Event::Resized:
                events_.resized = true;
                viewport_ = viewportOf(window);
                break;
            case Event::GainedFocus: onFocus(true); break;
            case Event::LostFocus: onFocus(false); break;
            case Event::MouseMoved:
                onPointer(Input::Kind::Move, e.mouseMove.x, e.mouseMove.y);
                break;
            case Event::MouseButtonPressed:
            case Event::MouseButtonReleased:
                onButton(e.mouseButton.button, e.type == Event::MouseButtonPressed, e.mouseButton.x,
                         e.mouseButton.y);
                break;
            case Event::MouseWheelScrolled:
                onWheel(e.mouseWheelScroll.delta, e.mouseWheelScroll.x, e.mouseWheelScroll.y);
                break;
            case Event::KeyPressed:
                onKey(e.key.code, e.key.control || e.key.system, e.key.shift);
                break;
            case Event::KeyReleased: heldKey_ = sf::Keyboard::Key::Unknown; break;
            case Event::TextEntered: onCharacter(e.text.unicode); break;
            default: break;
        }
    }
}

#endif

}  // namespace battleship
