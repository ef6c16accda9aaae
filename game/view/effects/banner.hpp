#pragma once

#include <string>

#include "game/media/canvas.hpp"

namespace battleship {

/// A ribbon of news that sweeps in over a board and leaves by itself.
class Banner {
public:
    struct Words {
        std::string kicker;
        std::string headline;
        std::string footnote;
    };

    /// `height` is where it lies, from 0 at the top of the board to 1 at the bottom.
    void show(Words words, Colour accent, float height);
    void update(float seconds) { age_ += seconds; }
    void draw(Canvas& canvas, const Rect& board) const;

private:
    static constexpr float lifetime = 1.9F;

    Words words_;
    Colour accent_;
    float height_ = 0;
    float age_ = lifetime;
};

}  // namespace battleship
