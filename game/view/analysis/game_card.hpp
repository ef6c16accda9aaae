#pragma once

#include <span>
#include <string>

#include "engine/session/record.hpp"
#include "game/view/ocean/small_chart.hpp"

namespace battleship {

/// What is printed on the card of one game of a series: who won it and how soon and, where there is
/// room, both oceans as they were left.
class GameCard {
public:
    GameCard(const Record& game, int number, std::span<const Level> levels);

    void print(Canvas& canvas, const Rect& sheet) const;

private:
    GameCard(const Record& game, int number, std::span<const Level> levels, const ShownBattle& end);
    void printWords(Canvas& canvas, Rect area) const;

    std::string number_;
    Side winner_;
    std::string winnersName_;
    std::string length_;
    PerSide<SmallChart> charts_;
};

}  // namespace battleship
