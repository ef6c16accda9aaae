#pragma once

#include <string>
#include <utility>

#include "game/present/timing/easing.hpp"
#include "game/scenes/framework/context.hpp"

namespace battleship {

/// Tells the player what happens on the link to a friend, whichever scene is on top.
class LinkWatch {
public:
    explicit LinkWatch(Context& context) : context_(context) {}

    /// Polls the sitting, if there is one.
    void poll();
    void update(float seconds);
    void draw(Canvas& canvas) const;
    /// True once for each thing that calls a player back to the window.
    bool takeAlert() { return std::exchange(alert_, false); }

private:
    /// Each calls for the player as it becomes true.
    struct Signs {
        bool playersMove = false;
        bool visitor = false;
        bool over = false;
        bool rematchAsked = false;
        bool broken = false;
    };

    void passOnChat(NetworkMatch& match);

    Context& context_;
    Signs signs_;
    bool alert_ = false;
    std::string trouble_;
    Fade banner_{0.25F};
};

}  // namespace battleship
