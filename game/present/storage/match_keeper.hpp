#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/io/files/file_claim.hpp"
#include "game/present/storage/match_store.hpp"
#include "game/present/storage/player_profile.hpp"
#include "game/present/storage/record_request.hpp"

namespace battleship {

/// True if deleting this saved match would dodge a defeat, so that it counts as a surrender.
bool deletingIsSurrender(const Record& record);

/// Follows the match in play from its first save to its place in the replays and the profile. A
/// match is open in one copy of the game at a time.
class MatchKeeper {
public:
    struct Options {
        /// The value of --record.
        std::optional<std::filesystem::path> recordTo{};
        /// Fresh entropy, which keeps a fleet from following from the match's seed.
        std::optional<Seed> secret{};
    };

    MatchKeeper(Folders folders, const Config& config, Warnings& warnings, MatchStore& matches,
                PlayerProfile& profile, const Options& options);

    /// Finishes what an earlier run left undone, and clears away what it left behind.
    void tidyUp();

    /// Starts a match, handing a learning computer what it knows of its opponent.
    Record begin(Setup setup);
    /// Takes up a match between two machines. A rematch takes over the save of the match before.
    Record beginAtSitting(Record record);
    /// Carries on with any unfinished try at that day's hunt, or else starts one. That is practice
    /// unless it is the first, and on the day.
    Fallible<Record> takeUpHunt(Day day, Day today);
    /// These take over an unfinished match, or say in a clause why not. Number 1 was played last.
    Fallible<Record> resume(const SavedMatch& listed);
    Fallible<Record> resumeNumber(int number);
    /// Call after every move of the match last begun or resumed.
    void keep(const Record& record);
    /// A sitting's save outlives its match, until each side has the other's proof.
    void dropSave();
    /// Lets other copies of the game have that match.
    void leave();
    /// True if that match is stored as it stands.
    bool matchIsSaved() const { return current_ && current_->stored; }

    /// Where --record would put the match in play.
    std::optional<std::filesystem::path> recordFile() const;
    bool recordRequestFailed() const { return recordRequest_ && recordRequest_->hasFailed(); }

    /// Deletes a save or a replay, or says in a clause why not.
    [[nodiscard]] Fallible<> discard(const SavedMatch& listed);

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

    void givePrivateSeeds(Setup& setup) const;
    Fallible<ClaimedSave> claim(const SavedMatch& listed);
    /// Its replay is written again whenever more is known.
    bool keepNetworkReplay(Record record);
    /// Says whether the match is now among the replays.
    bool finish(const Record& record, const std::filesystem::path& save);

    Folders folders_;
    const Config& config_;
    Warnings& warnings_;
    MatchStore& matches_;
    PlayerProfile& profile_;
    std::optional<Seed> secret_;
    std::optional<RecordRequest> recordRequest_;
    std::optional<OpenMatch> current_;
};

}  // namespace battleship
