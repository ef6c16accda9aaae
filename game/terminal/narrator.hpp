#pragma once

#include "engine/duel/duel.hpp"
#include "game/present/remarks.hpp"
#include "game/terminal/charts.hpp"

namespace battleship {

/// Tells a battle in words and grids.
class Narrator {
public:
    Narrator(Console& console, const Duel& duel, const Messages& messages);

    /// The duel already holds the turn.
    void tellTurn(const TurnReport& report);
    void tellRound(int round);
    /// The grids that the people present may see.
    void showGrids();
    void tellEnding();

private:
    std::string answerTo(const Shot& shot, const TurnReport& report) const;
    std::string statusOf(Side side) const;
    Chart battlefield(Side side) const;
    Chart firing(Side side) const;
    void radio(Side side, const std::string& remark);

    Console& console_;
    const Duel& duel_;
    Remarks remarks_;
};

}  // namespace battleship
