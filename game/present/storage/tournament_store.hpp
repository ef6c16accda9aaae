#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>

#include "engine/io/config/config.hpp"
#include "engine/io/files/file_claim.hpp"
#include "engine/tournament/tournament.hpp"
#include "game/present/storage/warnings.hpp"

namespace battleship {

/// The files of the latest tournament: its bracket, and a match record for each game.
class TournamentStore {
public:
    using Claim = std::unique_ptr<FileClaim>;

    TournamentStore(Folders folders, const Config& config, Warnings& warnings)
        : folders_(std::move(folders)), config_(config), warnings_(warnings) {}

    /// Its entrants wear the commanders that the config now gives them.
    std::optional<Tournament> load();
    std::optional<Tournament> loadUnfinished();
    /// Hold it for all that follows. It fails if another copy of the game does.
    Fallible<Claim> claim() const;

    void save(const Tournament& tournament);
    /// Nothing if it is not there, or cannot be used.
    std::optional<Record> loadGame(std::size_t tie, std::size_t game);
    void saveGame(std::size_t tie, std::size_t game, const Record& record);
    void clear();
    /// False if the last write of the bracket failed, or was not allowed.
    bool isSaved() const { return isSaved_; }

private:
    std::filesystem::path gameFile(std::size_t tie, std::size_t game) const;

    Folders folders_;
    const Config& config_;
    Warnings& warnings_;
    /// False while the bracket there is one that cannot be read, but may be sound.
    bool mayWrite_ = true;
    /// The same, for games.
    std::set<std::filesystem::path> untouchable_;
    bool isSaved_ = true;
};

}  // namespace battleship
