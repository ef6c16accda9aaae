#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <vector>

#include "engine/analysis/story.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// The chance-of-winning graph, which is also the handle for moving through a match.
class Timeline final : public Widget {
public:
    struct State {
        /// Blue's chance, by the number of turns played.
        const std::map<std::size_t, double>& forecasts;
        std::size_t position;
        /// How far the match has got, and whether that is its end.
        std::size_t length;
        bool whole;
        const std::vector<Highlight>& highlights;
    };

    Timeline(const Rect& area, std::function<State()> state, std::function<void(std::size_t)> seek);

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override;
    bool nudge(int direction) override;
    void update(float seconds) override;

private:
    Rect plot() const;
    Vec2 pointAt(std::size_t turns, double chance) const;
    void drawCurve(Canvas& canvas, const State& state) const;
    void drawHighlights(Canvas& canvas, const State& state) const;
    void drawHeading(Canvas& canvas, const State& state) const;
    void drawPosition(Canvas& canvas, const State& state) const;

    std::function<State()> state_;
    std::function<void(std::size_t)> seek_;
    float span_ = 60;
    float behindFor_ = 0;
};

}  // namespace battleship
