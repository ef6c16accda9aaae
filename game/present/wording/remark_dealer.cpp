#include "game/present/wording/remark_dealer.hpp"

namespace battleship {

std::string RemarkDealer::draw(const List& list, Random& random) {
    Deck& deck = decks_[list];
    if (deck.undealt.empty()) deck.undealt = list;
    List choices = deck.undealt;
    for (const std::string& recent : {deck.last, last_}) {
        List others = choices;
        std::erase(others, recent);
        if (!others.empty()) choices = others;
    }
    deck.last = last_ = random.pick(choices);
    std::erase(deck.undealt, last_);
    return last_;
}

}  // namespace battleship
