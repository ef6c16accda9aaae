#include "game/media/repaint_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace battleship {

void RepaintMap::startFrame(Vec2 windowSize) {
    if (windowSize != size_) repaintAll();
    size_ = windowSize;
    columns_ = static_cast<int>(std::ceil(size_.x / tileSide));
    rows_ = static_cast<int>(std::ceil(size_.y / tileSide));
    std::swap(digests_, lastDigests_);
    digests_.assign(columns_ * rows_, 0);
    lastDigests_.resize(digests_.size());
}

void RepaintMap::repaintAll() {
    // A driver may take a few frames to follow the window.
    wholeFramesLeft_ = 4;
}

RepaintMap::Span RepaintMap::spanOf(const Rect& bounds) const {
    const auto tileAt = [](float place, int count) {
        return static_cast<int>(std::clamp(place / tileSide, 0.0F, toFloat(count)));
    };
    // An edge that reaches less than this into a tile covers the middle of no pixel there.
    constexpr float graze = 0.25F;
    return {tileAt(bounds.x, columns_), tileAt(bounds.y, rows_),
            tileAt(bounds.right() + tileSide - graze, columns_),
            tileAt(bounds.bottom() + tileSide - graze, rows_)};
}

void RepaintMap::note(const Rect& bounds, std::uint64_t digest) {
    const Span span = spanOf(bounds);
    for (int row = span.top; row < span.bottom; ++row) {
        for (int tile = row * columns_ + span.left; tile < row * columns_ + span.right; ++tile)
            digests_[tile] = digests_[tile] * 0x9E3779B97F4A7C15 + digest;
    }
}

void RepaintMap::forget(const Rect& area) {
    // The tiles wholly inside it are those that touch what is left when a tile's width is cut away.
    if (std::min(area.width, area.height) <= 2 * tileSide) return;
    const Span span = spanOf(area.inset(tileSide));
    for (int row = span.top; row < span.bottom; ++row)
        std::fill_n(digests_.begin() + row * columns_ + span.left, span.right - span.left, 0);
}

void RepaintMap::finishFrame() {
    ++frame_;
    // One row is repainted in any case, so that no blemish can last.
    const int sweptRow = frame_ % std::max(1, rows_);
    const int stride = columns_ + 1;
    changedBefore_.assign(stride * (rows_ + 1), 0);
    changedAreas_.clear();
    for (int row = 0; row < rows_; ++row) {
        int runStart = 0;
        int changedInRow = 0;
        for (int column = 0; column < columns_; ++column) {
            const int tile = row * columns_ + column;
            if (wholeFramesLeft_ > 0 || row == sweptRow || digests_[tile] != lastDigests_[tile]) {
                ++changedInRow;
            } else {
                addChangedRun(row, runStart, column);
                runStart = column + 1;
            }
            changedBefore_[(row + 1) * stride + column + 1] =
                changedBefore_[row * stride + column + 1] + changedInRow;
        }
        addChangedRun(row, runStart, columns_);
    }
    wholeFramesLeft_ = std::max(0, wholeFramesLeft_ - 1);
}

void RepaintMap::addChangedRun(int row, int left, int right) {
    if (left == right) return;
    const Rect run{toFloat(left * tileSide), toFloat(row * tileSide),
                   toFloat((right - left) * tileSide), tileSide};
    const auto above = std::ranges::find_if(changedAreas_, [&](const Rect& area) {
        return area.x == run.x && area.width == run.width && area.bottom() == run.y;
    });
    if (above == changedAreas_.end()) {
        changedAreas_.push_back(run);
    } else {
        above->height += tileSide;
    }
}

RepaintMap::Cover RepaintMap::coverOf(const Rect& bounds) const {
    const Span span = spanOf(bounds);
    const auto before = [&](int row, int column) {
        return changedBefore_[row * (columns_ + 1) + column];
    };
    const int changed = before(span.bottom, span.right) - before(span.bottom, span.left) -
                        before(span.top, span.right) + before(span.top, span.left);
    if (changed == 0) return Cover::None;
    return changed == (span.right - span.left) * (span.bottom - span.top) ? Cover::All
                                                                          : Cover::Part;
}

}  // namespace battleship
