#pragma once

#include <string>
#include <vector>

namespace battleship {

/// The character that a level wears. It never changes how the level plays.
struct Commander {
    std::string callSign;
    /// These two name pictures: plain words, never paths. Empty for a picture of nobody.
    std::string emblem{};
    std::string flagship{};
    std::string flagshipName{};
    /// Two short lines at most.
    std::vector<std::string> dossier{};

    bool operator==(const Commander&) const = default;
};

}  // namespace battleship
