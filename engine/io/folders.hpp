#pragma once

#include <filesystem>
#include <optional>

namespace battleship {

struct Folders {
    /// The shipped defaults and art, found from the program's own location.
    std::filesystem::path shippedConfig;
    std::filesystem::path assets;
    /// Where the player's own config files and settings go. It need not exist.
    std::filesystem::path playerConfig;
};

/// `configOption` is the value of --config, which stands in for the player's config folder.
Folders findFolders(const std::optional<std::filesystem::path>& configOption);

}  // namespace battleship
