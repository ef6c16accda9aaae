#include "engine/rules/ship.hpp"

#include "engine/text/unicode.hpp"

namespace battleship {

Hull hullSuggestedBy(std::string_view name) {
    const std::string words = lowerCase(name);
    for (std::size_t hull = 1; hull < hullIds.size(); ++hull) {
        if (words.find(hullIds[hull]) != std::string::npos) return static_cast<Hull>(hull);
    }
    return Hull::Any;
}

}  // namespace battleship
