#pragma once

#include <cstddef>
#include <vector>

#include "engine/rules/side.hpp"
#include "game/media/geometry.hpp"

namespace battleship::layout {

/// The two halves of the draw close in on the final, which stands under the cup.
struct Bracket {
    Bracket(const Rect& body, std::size_t tieCount);

    /// The strip of a tie's card that has its name, and the row of each entrant.
    static Rect headOf(const Rect& card);
    static Rect rowOf(const Rect& card, Side side);

    /// In the tournament's order.
    std::vector<Rect> ties;
    Rect cup;
    Rect picks;
};

/// Two dossiers face each other. What is under them depends on whether the tie is decided.
struct TiePage {
    TiePage(const Rect& body, bool isDecided);

    PerSide<Rect> dossiers;
    PerSide<Rect> radios;
    /// Before: the odds, and a pick for each side.
    Rect odds;
    PerSide<Rect> picks;
    /// After.
    Rect verdict;
    Rect games;
};

struct Champion {
    explicit Champion(const Rect& body);

    Rect headline;
    Rect crest;
    Rect radio;
    Rect cup;
    Rect road;
    Rect picks;
};

}  // namespace battleship::layout
