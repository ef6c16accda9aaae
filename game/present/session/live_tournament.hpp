#pragma once

#include <cstddef>
#include <future>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "game/present/session/worker.hpp"
#include "game/present/storage/tournament_store.hpp"

namespace battleship {

/// The tournament that is open in the window. It keeps the files up to date.
class LiveTournament {
public:
    LiveTournament(Tournament tournament, TournamentStore& store, TournamentStore::Claim claim);
    ~LiveTournament() { close(); }
    LiveTournament(const LiveTournament&) = delete;
    LiveTournament& operator=(const LiveTournament&) = delete;

    const Tournament& bracket() const { return tournament_; }

    /// Works out the odds of each tie that is paired, `urgent` first. Call it in every frame.
    void updateOdds(Worker& analyst, std::size_t urgent);
    /// Picking the same side again takes the pick back.
    void pick(std::size_t tie, Side side);

    /// The next game of an undecided tie, as far as it has got. Its pick is fixed from now on.
    Record takeUpGame(std::size_t tie);
    /// Call after every move of that game. Once it is over, it counts.
    void keep(std::size_t tie, const Record& game);
    /// The finished ones. Any whose file has been lost is left out.
    std::vector<Record> gamesOf(std::size_t tie);
    /// Saves it and lets go of its files, though a screen that is fading may still show it.
    void close();

private:
    using GameNumber = std::pair<std::size_t, std::size_t>;

    GameNumber nextGameOf(std::size_t tie) const {
        return {tie, tournament_.ties[tie].winners.size()};
    }
    const Record* find(GameNumber number);
    void saveGameInPlay();

    Tournament tournament_;
    TournamentStore& store_;
    TournamentStore::Claim claim_;
    /// Kept here too, so that they can be watched again where nothing can be saved.
    std::map<GameNumber, Record> games_;
    std::optional<GameNumber> unsaved_;
    std::future<double> comingOdds_;
    std::size_t comingFor_ = 0;
};

}  // namespace battleship
