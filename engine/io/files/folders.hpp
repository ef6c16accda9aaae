#pragma once

#include <filesystem>
#include <optional>

namespace battleship {

struct Folders {
    /// The shipped defaults and art, found from the program's own location.
    std::filesystem::path shippedConfig;
    std::filesystem::path assets;
    /// Where the player's own config files and settings go. It need not exist, and is empty
    /// for a user with no home folder.
    std::filesystem::path playerConfig;
    /// Where saves, replays, the service record and learned habits go. Nor need this.
    std::filesystem::path playerData;
};

/// `configOption` is the value of --config, which stands in for the player's config folder.
Folders findFolders(const std::optional<std::filesystem::path>& configOption);

/// Looks for a shipped folder beside the program, one folder up, and in ../share/battleship. If it
/// is nowhere, gives the first of those, for a fault to name.
std::filesystem::path findShippedFolder(const std::filesystem::path& program,
                                        const std::filesystem::path& name);

/// Empty if `folder` is, so that a player with no home folder never gets files in the working one.
inline std::filesystem::path fileIn(const std::filesystem::path& folder,
                                    const std::filesystem::path& name) {
    return folder.empty() ? folder : folder / name;
}

}  // namespace battleship
