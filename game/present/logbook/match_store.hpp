#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/duel/record.hpp"
#include "engine/io/files/folders.hpp"
#include "game/present/warnings.hpp"

namespace battleship {

/// Unlike any other, and later names sort later.
std::string freshName();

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

    /// The latest first, or why the shelf cannot be read. No file is opened.
    Result<std::vector<std::filesystem::path>, std::string> list(Shelf shelf) const;
    /// A file that cannot be used is reported, and set aside if it is damaged.
    std::optional<Record> open(const std::filesystem::path& file);

    std::filesystem::path newSave() const;
    /// Makes the save the latest, and returns its new place.
    std::filesystem::path bringToFront(const std::filesystem::path& save) const;
    std::filesystem::path replayNamed(const std::string& stem) const;
    bool hasReplayOf(const Record& record) const;

    /// These say whether they succeeded.
    bool write(const std::filesystem::path& file, const Record& record);
    bool remove(const std::filesystem::path& file);

private:
    Folders folders_;
    Warnings& warnings_;
};

}  // namespace battleship
