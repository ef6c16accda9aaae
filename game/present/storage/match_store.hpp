#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/files/folders.hpp"
#include "engine/session/record.hpp"
#include "game/present/storage/warnings.hpp"

namespace battleship {

/// A stored match as it was when it was read. Another copy of the game may have played on since.
struct SavedMatch {
    std::filesystem::path file;
    Record record;
};

/// Unlike any other, and later names sort later.
std::string freshName();
/// With an id of its own, and dated now.
Record stampedAsNew(Record record);

/// What a file that stands for this match is called, without an ending. It is the id, unless that
/// could be taken for a path.
std::string fileStemOf(const Record& record);

/// The files of unfinished matches and of replays. A save is renamed whenever another has been
/// played since, so that the names give the order. A replay is named for its match, which can
/// therefore have only one.
class MatchStore {
public:
    enum class Shelf { Unfinished, Replays };

    MatchStore(Folders folders, Warnings& warnings)
        : folders_(std::move(folders)), warnings_(warnings) {}

    /// The latest first. No file is opened.
    std::vector<std::filesystem::path> list(Shelf shelf) const;
    /// Nothing for a save whose match has since been finished, or for a file that cannot be used.
    /// That is reported, and set aside if it is damaged.
    std::optional<Record> open(const std::filesystem::path& file);
    /// The saves that open, in the order of their numbers, or why none can.
    Fallible<std::vector<SavedMatch>> savedMatches(int most = std::numeric_limits<int>::max());
    /// The one played last, if there is any.
    std::optional<SavedMatch> saveOfHunt(Day day);
    std::optional<SavedMatch> saveOfMission(std::string_view id);
    bool isSave(const std::filesystem::path& file) const {
        return file.parent_path() == folders_.saves();
    }

    std::filesystem::path newSave() const;
    /// Makes the save the latest, and returns its new place.
    std::filesystem::path bringToFront(const std::filesystem::path& save) const;
    std::filesystem::path replayNamed(const std::string& stem) const;
    bool hasReplayOf(const Record& record) const;

    /// These say whether they succeeded.
    bool write(const std::filesystem::path& file, const Record& record);
    bool keepReplay(const Record& record) { return write(replayNamed(fileStemOf(record)), record); }
    bool remove(const std::filesystem::path& file);

private:
    std::optional<SavedMatch> latestSave(const std::function<bool(const Setup&)>& matches);
    Fallible<std::vector<std::filesystem::path>> filesOn(Shelf shelf) const;

    Folders folders_;
    Warnings& warnings_;
};

}  // namespace battleship
