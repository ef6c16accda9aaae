#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/stored/settings.hpp"
#include "engine/text/phrase.hpp"
#include "game/media/canvas.hpp"
#include "game/media/input.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

// The program includes this header, so it names nothing of SFML's. `checkDisplay` is defined in
// desktop.cpp, and `prepareKeyboard` in keyboard_layout.cpp.

/// Why no window can open, if so. Ask before making one: SFML aborts when there is no display.
Fallible<> checkDisplay();

/// Lets dead keys compose every accent. Call it before any window or thread is made.
void prepareKeyboard();

/// Takes UTF-8. On X11 it can be pasted only while the window is open.
void copyToClipboard(const std::string& text);
std::string clipboardText();

struct WindowEvents {
    std::vector<Input> inputs;
    bool closed = false;
    bool resized = false;
    bool focused = true;
    /// Set when the desktop has taken the window into or out of fullscreen.
    std::optional<bool> fullscreen;
};

class GameWindow {
public:
    /// A size that no longer fits the desktop gives way to the usual one.
    GameWindow(const Assets& assets, bool fullscreen, std::optional<WindowSize> size);
    ~GameWindow();
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;

    WindowEvents poll();
    Canvas& startFrame(Quality quality);
    /// Returns once all of it has been drawn.
    void finishFrame();
    /// May wait for the screen's refresh.
    void showFrame();
    /// Frees the pictures that only a battle needs. Call it between frames.
    void forgetBattle();
    /// False if the fonts lack any of its characters.
    bool canDraw(std::string_view text) const;

    void setTitle(const std::string& title);
    /// Has the desktop mark the window until it next has the focus, unless it has that now.
    void requestAttention();
    void setFullscreen(bool fullscreen);
    /// Its size out of fullscreen, unless that is the usual one for this desktop.
    std::optional<WindowSize> chosenSize() const;
    /// True where the processor does the drawing, and nothing waits for the screen's refresh.
    bool drawsInSoftware() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace battleship
