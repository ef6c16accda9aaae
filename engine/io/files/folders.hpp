#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace battleship {

inline constexpr std::string_view rulesFileName = "rules.json";
inline constexpr std::string_view levelsFileName = "ai.json";
inline constexpr std::string_view messagesFileName = "messages.json";
inline constexpr std::string_view voicesFileName = "voices.json";
inline constexpr std::string_view weatherFileName = "weather.json";
inline constexpr std::string_view campaignFileName = "campaign.json";
inline const std::vector configFileNames{rulesFileName,  levelsFileName,  messagesFileName,
                                         voicesFileName, weatherFileName, campaignFileName};

struct Folders {
    /// The shipped defaults and art, found from the program's own location.
    std::filesystem::path shippedConfig;
    std::filesystem::path assets;
    /// Where the player's own config files and settings go. It need not exist, and is empty
    /// for a user with no home folder.
    std::filesystem::path playerConfig;
    /// Where saves, replays, the service record and learned habits go. It need not exist either.
    std::filesystem::path playerData;

    /// The compiled translations, which the build stages beside the assets.
    std::filesystem::path catalogues() const { return assets.parent_path() / "locale"; }
    std::filesystem::path saves() const;
    std::filesystem::path replays() const;
    std::filesystem::path formations() const;
    std::filesystem::path tournament() const;
};

/// `configOption` is the value of --config, which stands in for the player's config folder.
Folders findFolders(const std::optional<std::filesystem::path>& configOption);

/// Looks for a shipped folder beside the program, one folder up, and in ../share/battleship, and
/// gives the first that holds the most of its `contents`.
std::filesystem::path findShippedFolder(const std::filesystem::path& program,
                                        const std::filesystem::path& name,
                                        const std::vector<std::string_view>& contents);

/// False where something may be there but cannot be seen, as in a folder that may not be entered.
inline bool isAbsent(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found;
}

/// A broken link counts as a file, so that it is reported and not passed over in silence.
inline bool existsOrIsLink(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// Empty if `folder` is, so that a player with no home folder never gets files in the working one.
inline std::filesystem::path fileIn(const std::filesystem::path& folder,
                                    const std::filesystem::path& name) {
    return folder.empty() ? folder : folder / name;
}

}  // namespace battleship
