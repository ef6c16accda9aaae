#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/present/animation_clock.hpp"
#include "game/present/gestures.hpp"
#include "game/scenes/scene_stack.hpp"

namespace battleship {

/// How the game was asked to begin.
struct Opening {
    Seed seed = 0;
    /// Skips the menu.
    std::optional<Mode> mode{};
    /// Shown before anything else.
    std::vector<std::string> faults{};
    /// The number of a saved match, or a record. Each comes before `mode`.
    std::optional<int> resume{};
    std::optional<Record> replay{};
    bool seedChosen = false;
    std::optional<std::string> notice{};
};

/// The whole windowed game, with no window: it takes input and time, and draws on any canvas.
class Game {
public:
    Game(const Services& services, const Opening& opening);

    void setFocused(bool focused) { gestures_.setFocused(focused); }
    void handle(const Input& raw);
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
    AnimationClock time_;
    Gestures gestures_;
};

}  // namespace battleship
