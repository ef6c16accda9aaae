#pragma once

#include <chrono>
#include <deque>
#include <functional>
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
    /// Whether a line can be read with no wait.
    bool (*hasInput)() = [] { return true; };

    static ConsoleKind ofStandardStreams();
};

/// Nothing at the end of input. A line longer than `limit` is read to its end but cut to one more
/// byte than that, so that no input can exhaust memory.
std::optional<std::string> readLine(std::istream& input, std::size_t limit);

/// Something that goes on beside the dialogue, and has words of its own at every prompt.
class Sideline {
public:
    virtual ~Sideline() = default;

    /// Called over and over while the console waits. It may throw, to leave a prompt unanswered.
    virtual void attend(std::chrono::milliseconds patience) = 0;
    /// False if the line is not for it.
    virtual bool obey(std::string_view line) = 0;
    virtual std::string help() const = 0;
};

class Console {
public:
    Console(std::istream& input, std::ostream& output, ConsoleKind kind, float speed = 1)
        : input_(input), output_(output), kind_(kind), speed_(speed) {}

    void say(std::string_view line = "");
    /// Deals with `help` and `quit` itself, and returns any other answer trimmed.
    std::string ask(std::string_view prompt, std::string_view help);
    /// Has the next prompt take it.
    void putBack(std::string answer) { typedAhead_.push_front(std::move(answer)); }

    /// Null for none.
    void setSideline(Sideline* sideline) { sideline_ = sideline; }
    /// Attends to the sideline until `done`. A person may type meanwhile, but a pipe is not read.
    void await(const std::function<bool()>& done, std::string_view help);

    std::string inked(Ink ink, std::string_view text) const;
    bool isScreen() const { return kind_.screen; }
    bool isPiped() const { return kind_.piped; }
    void pause(float seconds);
    /// Or scrolls it out of sight, where it cannot be cleared.
    void clearScreen();

private:
    void showPrompt(std::string_view prompt);
    /// Reads a line. Nothing if that has been dealt with here.
    std::optional<std::string> readAnswer(std::string_view help);

    std::istream& input_;
    std::ostream& output_;
    ConsoleKind kind_;
    float speed_;
    Sideline* sideline_ = nullptr;
    std::deque<std::string> typedAhead_;
    /// The last thing written was a prompt, with no line break after it.
    bool atPrompt_ = false;
};

}  // namespace battleship
