#pragma once

#include <cstdint>
#include <vector>

#include "game/media/geometry.hpp"

namespace battleship {

/// Finds the parts of a window that differ from the last frame. Each tile keeps a digest of all
/// that is drawn on it, in order, and needs repainting when that changes. All is in pixels.
class RepaintMap {
public:
    static constexpr int tileSide = 16;

    enum class Cover { None, Part, All };

    void startFrame(Vec2 windowSize);
    /// `digest` stands for all that decides how the thing looks.
    void note(const Rect& bounds, std::uint64_t digest);
    /// For a thing that is drawn afresh in every frame.
    void noteMoving(const Rect& bounds) { note(bounds, frame_ + 1); }
    /// What has been noted here so far will not show.
    void forget(const Rect& area);
    /// For when the window may have lost what it showed.
    void repaintAll();
    void finishFrame();

    /// They do not overlap.
    const std::vector<Rect>& changedAreas() const { return changedAreas_; }
    /// How much of the tiles under those bounds is to be repainted.
    Cover coverOf(const Rect& bounds) const;

private:
    /// Of tiles. The right and the bottom are past the last.
    struct Span {
        int left, top, right, bottom;
    };

    Span spanOf(const Rect& bounds) const;
    void addChangedRun(int row, int left, int right);

    Vec2 size_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint64_t> digests_;
    std::vector<std::uint64_t> lastDigests_;
    /// For each corner of a tile, the changed tiles above and to the left of it.
    std::vector<int> changedBefore_;
    std::vector<Rect> changedAreas_;
    int wholeFramesLeft_ = 0;
    int frame_ = 0;
};

}  // namespace battleship
