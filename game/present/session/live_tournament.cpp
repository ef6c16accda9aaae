#include "game/present/session/live_tournament.hpp"

#include "engine/analysis/forecast.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/storage/match_store.hpp"

namespace battleship {
namespace {

/// A game at full speed would spend its time on the disk. A kill loses no result by it: the
/// shipped levels play the same moves again.
constexpr std::size_t movesBetweenSaves = 10;

}  // namespace

LiveTournament::LiveTournament(Tournament tournament, TournamentStore& store,
                               TournamentStore::Claim claim)
    : tournament_(std::move(tournament)), store_(store), claim_(std::move(claim)) {
    // A game is saved before the bracket counts it, and the last run may have ended in between.
    for (std::size_t tie = 0; tie < tournament_.ties.size(); ++tie) {
        while (tournament_.isPaired(tie) && !tournament_.winnerOf(tie)) {
            const Record* game = find(nextGameOf(tie));
            if (game == nullptr || !game->winner()) break;
            tournament_.ties[tie].winners.push_back(*game->winner());
            tournament_.ties[tie].hasBegun = true;
        }
    }
    store_.save(tournament_);
}

void LiveTournament::updateOdds(Worker& analyst, std::size_t urgent) {
    if (isReady(comingOdds_)) {
        tournament_.ties[comingFor_].blueChance = comingOdds_.get();
        store_.save(tournament_);
    }
    const std::size_t count = tournament_.ties.size();
    for (std::size_t step = 0; step < count && !comingOdds_.valid(); ++step) {
        comingFor_ = (urgent + step) % count;
        if (!tournament_.isPaired(comingFor_) || tournament_.ties[comingFor_].blueChance) continue;
        comingOdds_ = analyst.submit(
            [setup = tournament_.setupOf(comingFor_, 0), bestOf = tournament_.bestOf] {
                return seriesChance(blueWinChanceBefore(setup), bestOf);
            });
    }
}

void LiveTournament::pick(std::size_t tie, Side side) {
    if (!tournament_.ties[tie].isOpenToPicks()) return;
    std::optional<Side>& picked = tournament_.ties[tie].pick;
    picked = picked == side ? std::nullopt : std::optional(side);
    store_.save(tournament_);
}

Record LiveTournament::takeUpGame(std::size_t tie) {
    if (!std::exchange(tournament_.ties[tie].hasBegun, true)) store_.save(tournament_);
    const GameNumber number = nextGameOf(tie);
    if (const Record* begun = find(number)) return *begun;
    return stampedAsNew(Record::of(tournament_.setupOf(tie, number.second)));
}

void LiveTournament::keep(std::size_t tie, const Record& game) {
    const GameNumber number = nextGameOf(tie);
    if (unsaved_ != number) saveGameInPlay();
    games_.insert_or_assign(number, game);
    unsaved_ = number;
    if (game.isOver() || game.log.size() % movesBetweenSaves == 0) saveGameInPlay();
    if (!game.isOver()) return;
    tournament_.ties[tie].winners.push_back(game.winner().value());
    store_.save(tournament_);
}

std::vector<Record> LiveTournament::gamesOf(std::size_t tie) {
    std::vector<Record> games;
    for (std::size_t game = 0; game < tournament_.ties[tie].winners.size(); ++game) {
        const Record* record = find({tie, game});
        if (record != nullptr && record->isOver()) games.push_back(*record);
    }
    return games;
}

void LiveTournament::close() {
    saveGameInPlay();
    claim_.reset();
}

const Record* LiveTournament::find(GameNumber number) {
    if (const auto known = games_.find(number); known != games_.end()) return &known->second;
    const auto stored = store_.loadGame(number.first, number.second);
    const bool belongs =
        stored && Viewpoint(stored->setup).isSpectator() &&
        stored->setup.seed == tournament_.setupOf(number.first, number.second).seed;
    return belongs ? &games_.emplace(number, *stored).first->second : nullptr;
}

void LiveTournament::saveGameInPlay() {
    if (const auto number = std::exchange(unsaved_, std::nullopt))
        store_.saveGame(number->first, number->second, games_.at(*number));
}

}  // namespace battleship
