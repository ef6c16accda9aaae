#pragma once

#include <functional>
#include <string>

#include "engine/session/series.hpp"

namespace battleship {

/// What a match in the viewer is part of.
struct Programme {
    /// As it stood before that match.
    Series series{};
    /// Such as "Semi-final". Empty outside a tournament.
    std::function<std::string()> occasion = [] { return std::string(); };
    /// Where set, it takes over once the match has been watched to its end.
    std::function<void()> goOn{};
    /// Where set, the rest may be skipped.
    std::function<void()> skip{};
};

}  // namespace battleship
