#pragma once

#include <filesystem>
#include <ostream>
#include <vector>

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

inline std::vector<std::filesystem::path> jsonFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const FolderEntry& entry : listFolder(folder, {".json"}).entries)
        files.push_back(entry.path);
    return files;
}

/// In the order of their names. Each must open.
inline std::vector<Record> recordsIn(const std::filesystem::path& folder) {
    std::vector<Record> records;
    for (const std::filesystem::path& file : jsonFilesIn(folder))
        records.push_back(loadRecord(file).value());
    return records;
}

/// How many matches each part of a player's data holds.
struct MatchCounts {
    std::size_t saves = 0;
    std::size_t replays = 0;
    std::size_t results = 0;
    std::size_t learned = 0;

    bool operator==(const MatchCounts&) const = default;
    friend std::ostream& operator<<(std::ostream& out, const MatchCounts& counts) {
        return out << counts.saves << " saves, " << counts.replays << " replays, " << counts.results
                   << " results, " << counts.learned << " learned";
    }
};

inline MatchCounts matchCountsIn(const Folders& folders) {
    std::size_t results = 0;
    for (const auto& stats : loadServiceRecord(folders, shippedConfig()).value.opponents)
        results += stats.wins + stats.losses;
    return {recordsIn(folders.saves()).size(), recordsIn(folders.replays()).size(), results,
            loadHabits(folders).value.encounters.size()};
}

}  // namespace battleship
