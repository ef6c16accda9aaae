#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/duel/duel.hpp"
#include "engine/duel/service_record.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

/// Says what went wrong, without stopping the game.
using Warn = std::function<void(const std::string&)>;

/// All that the game keeps about the player from one match to the next. Each match has a file of
/// its own, and every file is read afresh when it is needed, so that neither a new match nor a
/// second copy of the game can destroy anything.
class Logbook {
public:
    enum class Shelf { Unfinished, Replays };

    /// `recordTo` is the value of --record.
    Logbook(Folders folders, Warn warn, std::optional<std::filesystem::path> recordTo = {});

    /// Starts a match, handing a learning computer what it knows of its opponent.
    Duel begin(Setup setup);
    /// Takes over an unfinished match. Nothing if its file cannot be read.
    std::optional<Duel> resume(const std::filesystem::path& file);
    std::optional<Duel> resumeLatest();
    /// Call after every move of the match last begun or resumed.
    void keep(const Record& record);
    /// True if that match could be resumed as it stands.
    bool matchIsSaved() const { return matchIsSaved_; }
    /// For a match between computers, which is not kept otherwise. False if it could not be.
    bool keepReplay(const Record& record);

    /// The newest first. No file is opened.
    std::vector<std::filesystem::path> list(Shelf shelf) const;
    /// A file that cannot be read is reported and set aside.
    std::optional<Record> open(const std::filesystem::path& file);
    void discard(const std::filesystem::path& file);

    ServiceRecord service();
    Habits habits();
    void forgetHabits();

private:
    std::filesystem::path fileOn(Shelf shelf, const std::string& name) const;
    void finish(const Record& record);
    void writeRequestedRecord(const Record& record);
    /// True if there was no problem. Each is told once a match, or a full disk would nag at every
    /// move.
    bool succeeded(const std::optional<std::string>& problem);

    Folders folders_;
    Warn warn_;
    std::optional<std::filesystem::path> recordTo_;
    int matchesRecorded_ = 0;
    std::string matchName_;
    bool matchIsSaved_ = false;
    std::set<std::string> told_;
};

}  // namespace battleship
