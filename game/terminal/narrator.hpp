#pragma once

#include "engine/session/session.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/wording/radio.hpp"
#include "game/terminal/text_grids.hpp"

namespace battleship {

/// Tells a battle in words and grids.
class Narrator {
public:
    Narrator(Console& console, const Session& session, const Config& config);

    void tellGreetings() { relay(radio_.onOpening(), Side::Blue); }
    /// The session already holds the move.
    void tellTurn(const Move& move);
    void tellRound(int round);
    /// The grids that the people present may see.
    void showGrids();
    void tellEnding();

private:
    void tellWeapon(const Move& move, const WeaponUse& use);
    void tellWreck(const Shot& shot);
    std::string outcomeOf(const Shot& shot, const Move& move) const;
    std::string statusOf(Side side) const;
    TextGrid battlefield(Side side) const;
    TextGrid firing(Side side) const;
    void relay(const Exchange& exchange, Side first);

    Console& console_;
    const Session& session_;
    const Referee& referee_ = session_.referee();
    Viewpoint viewpoint_{session_.setup()};
    Remarks remarks_;
    Radio radio_;
};

}  // namespace battleship
