#include "game/present/storage/store_files.hpp"

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/system.hpp"

namespace battleship {

namespace fs = std::filesystem;

Fallible<std::vector<fs::path>> filesIn(const fs::path& folder,
                                        const std::vector<std::string_view>& endings) {
    const FolderListing listing = listFolder(folder, endings);
    if (listing.error && !listing.isAbsent())
        return failure("the folder {folder} cannot be read: {reason}", nameOf(folder),
                       listing.error.message());
    std::vector<fs::path> files;
    for (const FolderEntry& entry : listing.entries) {
        if (!entry.isFolder) files.push_back(entry.path);
    }
    return files;
}

Fallible<> removeFile(const fs::path& file) {
    std::error_code error;
    fs::remove(file, error);
    if (!error) return {};
    return failure("{file} could not be removed: {reason}", nameOf(file), error.message());
}

std::unique_ptr<FileClaim> claimNamed(const Folders& folders, const std::string& name) {
    return std::make_unique<FileClaim>(fileIn(fileIn(folders.playerData, "locks"), name));
}

}  // namespace battleship
