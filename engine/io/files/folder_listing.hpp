#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

struct FolderEntry {
    std::filesystem::path path;
    /// Printable.
    std::string name;
    bool isFolder = false;
};

/// The folders, and then the files with one of the lower-case `endings`, each by name. Hidden
/// entries are left out, and a folder that cannot be read is empty.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder,
                                    const std::vector<std::string_view>& endings);

}  // namespace battleship
