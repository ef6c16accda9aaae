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

    /// For a battle that is beginning, or being taken up again.
    void tellOpening();
    /// And how things stand, if it has ended a round.
    void tellLastMove();
    bool hasEndedRound() const { return endsRound(session_.record().log.back()); }
    /// The grids that the people present may see.
    void showGrids();
    void tellEnding();

private:
    bool endsRound(const Move& move) const;
    void tellTurn(const Move& move);
    void tellRound();
    void tellWinner(Side winner);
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
    RemarkDealer remarks_;
    Radio radio_;
};

}  // namespace battleship
