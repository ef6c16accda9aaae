#pragma once

#include <string>
#include <vector>

#include "engine/io/files/folder_listing.hpp"
#include "game/language/translation.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

/// The project's folders as seen from beside the program, where the catalogues are.
inline Folders builtFolders(const std::filesystem::path& playerConfig = {}) {
    Folders folders = shippedFolders(playerConfig);
    folders.assets = std::filesystem::path(BATTLESHIP_PROGRAM).parent_path() / "assets";
    return folders;
}

/// The id of each translation in the project.
inline std::vector<std::string> shippedTranslations() {
    std::vector<std::string> ids;
    for (const FolderEntry& entry : listFolder(PROJECT_ROOT "/assets/languages", {".po"}).entries)
        ids.push_back(entry.path.stem().string());
    return ids;
}

/// The game speaks this language while it lasts, and English afterwards.
struct Speaking {
    explicit Speaking(const std::string& preferences) {
        useLanguage(preferences, builtFolders().catalogues());
    }
    ~Speaking() { useLanguage("", {}); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
};

}  // namespace battleship
