#include "game/platform/events.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "game/platform/convert.hpp"
#include "game/platform/keyboard_layout.hpp"
#include "game/platform/sfml_compat.hpp"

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
        case Code::Home: return Key::Home;
        case Code::End: return Key::End;
        case Code::A: return control ? Key::SelectAll : Key::None;
        case Code::F11: return Key::Fullscreen;
        case Code::Z: return control ? Key::Undo : Key::None;
        case Code::M: return control ? Key::Mute : Key::None;
        default: return Key::None;
    }
}

}  // namespace

WindowEvents EventReader::read(sf::Window& window) {
    viewport_ = viewportOfSize(window.getSize());
    poll(window);
    // A window that opens behind another is never told so. The desktop has had time to decide.
    if (!focusIsKnown_ && sinceOpening_.getElapsedTime() > sf::seconds(1))
        onFocus(window.hasFocus());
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
void EventReader::onWheel(sf::Mouse::Wheel wheel, float delta, int x, int y) {
    if (wheel == compat::sidewaysWheel) return onPointer(Input::Kind::Wheel, x, y, 0);
    wheelTravel_ += delta;
    const int notches = static_cast<int>(wheelTravel_);
    wheelTravel_ -= toFloat(notches);
    if (notches != 0) onPointer(Input::Kind::Wheel, x, y, notches);
}

void EventReader::onKey(sf::Keyboard::Key code, bool control, bool shift) {
    typingKey_ = code;
    controlHeld_ = control;
    const bool repeated = std::exchange(heldKey_, code) == code;
    if (control && code == sf::Keyboard::Key::V) {
        events_.inputs.push_back({.kind = Input::Kind::Paste, .pasted = clipboardText()});
    }
    const Key key = keyFor(code, control, shift);
    if (key != Key::None)
        events_.inputs.push_back({.kind = Input::Kind::Key, .key = key, .repeated = repeated});
}

void EventReader::onCharacter(char32_t character) {
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    if (control) return;
    const char32_t usKey = usKeyOf(character, typingKey_);
    // Only a key that SFML cannot name is a command here. With a named one Ctrl is part of AltGr.
    if (controlHeld_ && typingKey_ == sf::Keyboard::Key::Unknown) {
        if (usKey == 'a') onKey(sf::Keyboard::Key::A, true, false);
        if (usKey == 'z') onKey(sf::Keyboard::Key::Z, true, false);
        if (usKey == 'v') onKey(sf::Keyboard::Key::V, true, false);
        if (usKey == 'm') onKey(sf::Keyboard::Key::M, true, false);
        return;
    }
    events_.inputs.push_back(
        {.kind = Input::Kind::Character, .character = character, .usKey = usKey});
}

void EventReader::onResize(const sf::Window& window) {
    events_.resized = true;
    viewport_ = viewportOfSize(window.getSize());
}

void EventReader::onFocus(bool focused) {
    events_.focused = focused;
    focusIsKnown_ = true;
    heldKey_ = sf::Keyboard::Key::Unknown;
}

#if SFML_VERSION_MAJOR >= 3

void EventReader::poll(sf::Window& window) {
    using Event = sf::Event;
    window.handleEvents(
        [&](const Event::Closed&) { events_.closed = true; },
        [&](const Event::Resized&) { onResize(window); },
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
        [&](const Event::MouseWheelScrolled& e) {
            onWheel(e.wheel, e.delta, e.position.x, e.position.y);
        },
        [&](const Event::KeyPressed& e) { onKey(e.code, e.control || e.system, e.shift); },
        [&](const Event::KeyReleased&) { heldKey_ = sf::Keyboard::Key::Unknown; },
        [&](const Event::TextEntered& e) { onCharacter(e.unicode); });
}

#else

namespace {

/// On X11, SFML 2.5 reports a letter that follows a dead key as a key that types nothing. Its
/// character comes from a nameless key after all the others of that frame. This puts it back in its
/// place.
class AccentOrder {
public:
    void noteKey(sf::Keyboard::Key code, const std::vector<Input>& inputs) {
        keyHasName_ = code != sf::Keyboard::Key::Unknown;
        if (gap_ == nowhere) gap_ = untypedLetter_;
        const bool isLetter = code >= sf::Keyboard::Key::A && code <= sf::Keyboard::Key::Z;
        untypedLetter_ = isLetter ? std::ssize(inputs) : nowhere;
    }

    void noteCharacter(std::vector<Input>& inputs) {
        untypedLetter_ = nowhere;
        if (keyHasName_ || gap_ >= std::ssize(inputs)) return;
        std::rotate(inputs.begin() + gap_, inputs.end() - 1, inputs.end());
        gap_ = nowhere;
    }

private:
    static constexpr auto nowhere = std::numeric_limits<std::ptrdiff_t>::max();

    /// Places among the inputs.
    std::ptrdiff_t untypedLetter_ = nowhere;
    std::ptrdiff_t gap_ = nowhere;
    bool keyHasName_ = false;
};

}  // namespace

void EventReader::poll(sf::Window& window) {
    using Event = sf::Event;
    AccentOrder accents;
    for (Event e{}; window.pollEvent(e);) {
        switch (e.type) {
            case Event::Closed: events_.closed = true; break;
            case Event::Resized: onResize(window); break;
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
                onWheel(e.mouseWheelScroll.wheel, e.mouseWheelScroll.delta, e.mouseWheelScroll.x,
                        e.mouseWheelScroll.y);
                break;
            case Event::KeyPressed:
                onKey(e.key.code, e.key.control || e.key.system, e.key.shift);
                accents.noteKey(e.key.code, events_.inputs);
                break;
            case Event::KeyReleased: heldKey_ = sf::Keyboard::Key::Unknown; break;
            case Event::TextEntered:
                onCharacter(e.text.unicode);
                accents.noteCharacter(events_.inputs);
                break;
            default: break;
        }
    }
}

#endif

}  // namespace battleship
