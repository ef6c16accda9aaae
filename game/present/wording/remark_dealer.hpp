#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/rules/random.hpp"

namespace battleship {

/// Deals remarks like cards: none comes round again until the rest of its list has, and none
/// comes twice running. It may outlast a match, so that a rematch does not open on the same line.
class RemarkDealer {
public:
    using List = std::vector<std::string>;

    /// The list must not be empty.
    std::string draw(const List& list, Random& random);

private:
    struct Deck {
        List undealt;
        std::string last;
    };

    std::map<List, Deck> decks_;
    std::string last_;
};

}  // namespace battleship
