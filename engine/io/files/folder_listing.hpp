#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace battleship {

struct FolderEntry {
    std::filesystem::path path;
    /// Printable.
    std::string name;
    bool isFolder = false;
};

struct FolderListing {
    std::vector<FolderEntry> entries;
    /// Why the folder could not be read.
    std::error_code error;

    bool isAbsent() const { return error == std::errc::no_such_file_or_directory; }
};

/// The folders, and then the files with one of the lower-case `endings`, each by name. Hidden
/// entries are left out.
FolderListing listFolder(const std::filesystem::path& folder,
                         const std::vector<std::string_view>& endings);

}  // namespace battleship
