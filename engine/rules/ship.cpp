#include "engine/rules/ship.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"

namespace battleship {

CellSet Berth::cells() const {
    return CellSet::block(origin, last());
}

CellSet Berth::cellsAndSurround(Grid grid) const {
    const Cell end = last();
    return CellSet::block(origin - Cell{1, 1}, {std::min(end.x + 1, grid.width - 1),
                                                std::min(end.y + 1, grid.height - 1)});
}

Hull hullSuggestedBy(std::string_view name) {
    const std::string words = lowerCase(name);
    for (std::size_t hull = 1; hull < hullIds.size(); ++hull) {
        if (words.find(hullIds[hull]) != std::string::npos) return static_cast<Hull>(hull);
    }
    return Hull::Any;
}

}  // namespace battleship
