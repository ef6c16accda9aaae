#include "game/present/storage/tournament_store.hpp"

#include <fmt/format.h>

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"
#include "game/present/storage/store_files.hpp"

namespace battleship {

std::optional<Tournament> TournamentStore::load() {
    Stored<std::optional<Tournament>> stored = loadTournament(folders_);
    warnings_.tellOnce(stored.warning);
    mayWrite_ = stored.mayBeReplaced;
    if (!stored.value) return std::nullopt;
    for (Level& entrant : stored.value->entrants) {
        if (const Level* level = config_.findLevel(entrant.id))
            entrant.commander = level->commander;
    }
    return std::move(stored.value);
}

std::optional<Tournament> TournamentStore::loadUnfinished() {
    auto tournament = load();
    if (tournament && !tournament->nextTie()) tournament.reset();
    return tournament;
}

Fallible<TournamentStore::Claim> TournamentStore::claim() const {
    auto claim = claimNamed(folders_, "tournament");
    if (claim->heldElsewhere())
        return failure("the tournament is open in another copy of the game");
    return claim;
}

void TournamentStore::save(const Tournament& tournament) {
    isSaved_ = mayWrite_ && warnings_.noteWrite(saveTournament(folders_, tournament));
}

std::optional<Record> TournamentStore::loadGame(std::size_t tie, std::size_t game) {
    const std::filesystem::path file = gameFile(tie, game);
    if (!mayWrite_ || isAbsent(file)) return std::nullopt;
    auto record = loadRecord(file);
    if (record) return std::move(*record);
    const Disposal disposal = disposeOf(file, record.error());
    warnings_.tellOnce(disposal.warning);
    if (disposal.stays) untouchable_.insert(file);
    return std::nullopt;
}

void TournamentStore::saveGame(std::size_t tie, std::size_t game, const Record& record) {
    const std::filesystem::path file = gameFile(tie, game);
    if (mayWrite_ && !untouchable_.contains(file)) warnings_.noteWrite(saveRecord(file, record));
}

void TournamentStore::clear() {
    load();
    if (!mayWrite_) return;
    // The bracket goes last, so that no game of its can be left to pass for the next one's.
    std::error_code ignored;
    for (const FolderEntry& entry : listFolder(folders_.tournament(), {".json"}).entries) {
        if (nameOf(entry.path.filename()).starts_with("tie-"))
            std::filesystem::remove(entry.path, ignored);
    }
    std::filesystem::remove(bracketFile(folders_), ignored);
    untouchable_.clear();
}

std::filesystem::path TournamentStore::gameFile(std::size_t tie, std::size_t game) const {
    return fileIn(folders_.tournament(), fmt::format("tie-{}-game-{}.json", tie + 1, game + 1));
}

}  // namespace battleship
