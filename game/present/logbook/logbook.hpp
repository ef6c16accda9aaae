#pragma once

#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/duel/duel.hpp"
#include "engine/io/files/file_claim.hpp"
#include "game/present/logbook/match_store.hpp"
#include "game/present/logbook/profile.hpp"
#include "game/present/logbook/record_request.hpp"

namespace battleship {

/// A stored match as it was when it was read. Another copy of the game may have played on since.
struct SavedMatch {
    std::filesystem::path file;
    Record record;
};

/// True if deleting this saved match would dodge a defeat, so that it counts as a surrender.
bool deletingIsSurrender(const Record& record);

/// Follows the match in play from its first save to its place in the replays and the profile. A
/// match is open in one copy of the game at a time.
class Logbook {
public:
    using Shelf = MatchStore::Shelf;

    /// `recordTo` is the value of --record.
    Logbook(const Folders& folders, Warnings& warnings,
            const std::optional<std::filesystem::path>& recordTo = {});

    /// Finishes what an earlier run left undone, and clears away what it left behind.
    void tidyUp();

    /// Starts a match, handing a learning computer what it knows of its opponent.
    Duel begin(Setup setup);
    /// These take over an unfinished match, or say in a clause why not. Number 1 was played last.
    Result<Duel, std::string> resume(const SavedMatch& listed);
    Result<Duel, std::string> resumeNumber(int number);
    /// Call after every move of the match last begun or resumed.
    void keep(const Record& record);
    /// Lets other copies of the game have that match.
    void leave();
    /// True if that match is stored as it stands.
    bool matchIsSaved() const { return current_ && current_->stored; }
    /// For a match between computers, which is not kept otherwise. False if it could not be.
    bool keepReplay(const Record& record);
    /// Where --record would put the match in play.
    std::optional<std::filesystem::path> recordFile() const;
    bool recordRequestFailed() const { return recordRequest_ && recordRequest_->hasFailed(); }

    /// The latest first. No file is opened.
    std::vector<std::filesystem::path> list(Shelf shelf) const;
    /// Nothing for a file that cannot be used, or for a save whose match has since been finished.
    std::optional<Record> open(const std::filesystem::path& file);
    /// The saves that open, in the order of their numbers, or why none can.
    Result<std::vector<SavedMatch>, std::string> savedMatches(
        int most = std::numeric_limits<int>::max());
    /// Deletes a save or a replay, or says in a clause why not.
    [[nodiscard]] std::optional<std::string> discard(const SavedMatch& listed);

    Profile& profile() { return profile_; }

private:
    struct OpenMatch {
        std::filesystem::path save;
        std::unique_ptr<FileClaim> claim{};
        bool stored = false;
    };
    struct ClaimedSave {
        SavedMatch match;
        std::unique_ptr<FileClaim> claim;
    };

    bool isSave(const std::filesystem::path& file) const;
    std::unique_ptr<FileClaim> claimOn(const Record& record) const;
    Result<ClaimedSave, std::string> claim(const SavedMatch& listed);
    /// Says whether the match is now among the replays.
    bool finish(const Record& record, const std::filesystem::path& save);

    Folders folders_;
    Warnings& warnings_;
    MatchStore matches_;
    Profile profile_;
    std::optional<RecordRequest> recordRequest_;
    std::optional<OpenMatch> current_;
};

}  // namespace battleship
