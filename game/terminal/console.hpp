#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace battleship {

/// Thrown from any prompt by `quit` or by the end of input.
struct PlayerQuit {};

enum class Ink { Plain, Blue, Red, Fire, Faint, Strong };

/// What the two ends of a console are connected to.
struct ConsoleKind {
    /// Allows pauses, and clearing the screen.
    bool screen = false;
    bool colour = false;
    /// Nobody is typing, so each answer is printed to keep the dialogue readable.
    bool piped = true;
    /// Someone is reading, though perhaps on a terminal that cannot be cleared, or through a pipe.
    bool watched = false;

    static ConsoleKind ofStandardStreams();
};

/// Nothing at the end of input. A line longer than `limit` is read to its end but cut to one more
/// byte than that, so that no input can exhaust memory.
std::optional<std::string> readLine(std::istream& input, std::size_t limit);

class Console {
public:
    Console(std::istream& input, std::ostream& output, ConsoleKind kind, float speed = 1)
        : input_(input), output_(output), kind_(kind), speed_(speed) {}

    void say(std::string_view line = "");
    /// Deals with `help` and `quit` itself, and returns any other answer trimmed.
    std::string ask(std::string_view prompt, std::string_view help);

    std::string inked(Ink ink, std::string_view text) const;
    bool isScreen() const { return kind_.screen; }
    void pause(float seconds);
    /// Or scrolls it out of sight, where it cannot be cleared.
    void clearScreen();

private:
    std::istream& input_;
    std::ostream& output_;
    ConsoleKind kind_;
    float speed_;
};

}  // namespace battleship
