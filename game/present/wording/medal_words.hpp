#pragma once

#include <string>

#include "engine/career/medals.hpp"

namespace battleship {

struct Citation {
    std::string name;
    /// What it takes.
    std::string deed;
    std::string sprite{};
};

Citation citationOf(Medal medal);

}  // namespace battleship
