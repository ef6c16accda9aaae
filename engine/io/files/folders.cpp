#include "engine/io/files/folders.hpp"

#include <algorithm>
#include <array>

#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr const char* gameFolderName = "battleship";

}  // namespace

fs::path Folders::saves() const {
    return fileIn(playerData, "saves");
}

fs::path Folders::replays() const {
    return fileIn(playerData, "replays");
}

fs::path Folders::formations() const {
    return fileIn(playerData, "formations");
}

fs::path Folders::tournament() const {
    return fileIn(playerData, "tournament");
}

Folders findFolders(const std::optional<fs::path>& configOption) {
    const fs::path program = programFile();
    return {
        .shippedConfig = findShippedFolder(program, "config", configFileNames),
        .assets = findShippedFolder(program, "assets", {"sprites", "shaders", "sounds", "music"}),
        .playerConfig = configOption.value_or(fileIn(userConfigHome(), gameFolderName)),
        .playerData = fileIn(userDataHome(), gameFolderName)};
}

fs::path findShippedFolder(const fs::path& program, const fs::path& name,
                           const std::vector<std::string_view>& contents) {
    const fs::path beside = program.parent_path();
    const fs::path above = beside.parent_path();
    const std::array places{beside / name, above / name, above / "share" / gameFolderName / name};
    const auto contentsIn = [&](const fs::path& place) {
        return std::ranges::count_if(contents, [&](std::string_view entry) {
            std::error_code ignored;
            return fs::exists(place / entry, ignored);
        });
    };
    return *std::ranges::max_element(places, {}, contentsIn);
}

}  // namespace battleship
