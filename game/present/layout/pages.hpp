#pragma once

#include <algorithm>
#include <cstddef>

namespace battleship {

/// Which part of a long list is in view.
struct Pages {
    std::size_t pageSize = 1;
    std::size_t items = 0;
    std::size_t page = 0;

    std::size_t count() const {
        return std::max<std::size_t>(1, (items + pageSize - 1) / pageSize);
    }
    std::size_t first() const { return page * pageSize; }
    std::size_t end() const { return std::min(items, first() + pageSize); }
    bool shows(std::size_t item) const { return item >= first() && item < end(); }
    /// Stays on this page, or goes to the last if there are now too few items for it.
    void setItemCount(std::size_t itemCount) {
        items = itemCount;
        page = std::min(page, count() - 1);
    }
    /// Forwards (1) or back (-1), going round at the ends.
    void turn(int direction) { page = (page + (direction > 0 ? 1 : count() - 1)) % count(); }
};

}  // namespace battleship
