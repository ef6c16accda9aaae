#pragma once

#include <string>

#include "game/media/canvas.hpp"

namespace battleship {

/// A stamped signal slip that is laid at the edge of a board, and leaves by itself.
class Banner {
public:
    struct Words {
        std::string kicker;
        std::string headline;
        std::string footnote;
    };

    enum class Edge { Top, Bottom };

    void show(Words words, Colour ink, Edge edge);
    void update(float seconds) { age_ += seconds; }
    /// A `calm` slip fades in without sliding.
    void draw(Canvas& canvas, const Rect& board, bool calm) const;

private:
    static constexpr float lifetime = 1.9F;

    Words words_;
    Colour ink_;
    Edge edge_ = Edge::Top;
    float age_ = lifetime;
};

}  // namespace battleship
