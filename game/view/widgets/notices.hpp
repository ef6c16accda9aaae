#pragma once

#include <deque>
#include <string>

#include "game/media/canvas.hpp"

namespace battleship {

/// Warnings that show above every scene for a while, one at a time, and stop nothing.
class Notices {
public:
    void post(const std::string& text);
    void update(float seconds);
    void draw(Canvas& canvas) const;

private:
    std::deque<std::string> waiting_;
    float age_ = 0;
};

}  // namespace battleship
