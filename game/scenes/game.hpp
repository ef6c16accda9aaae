#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/scenes/scene_stack.hpp"

namespace battleship {

/// How the game was asked to begin.
struct Opening {
    Seed seed = 0;
    /// Skips the menu.
    std::optional<Mode> mode{};
    /// Shown before anything else.
    std::vector<std::string> faults{};
    /// Each of these comes before `mode`.
    bool resume = false;
    std::optional<Record> replay{};
};

/// The whole windowed game, with no window: it takes input and time, and draws on any canvas.
class Game {
public:
    Game(const Services& services, const Opening& opening);

    void handle(Input input);
    void update(float seconds);
    void draw(Canvas& canvas) const;

    bool finished() const { return stack_.top() == nullptr; }
    bool matchIsLive() const { return stack_.mood().live; }
    std::string title() const;
    Score score() const { return stack_.mood().score; }

private:
    SceneStack stack_;
    Context context_;
    Colour light_;
    double time_ = 0;
    Vec2 lastPress_;
    double lastPressTime_ = -1;
};

}  // namespace battleship
