#include "engine/io/files/folders.hpp"

#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr const char* gameFolderName = "battleship";

}  // namespace

Folders findFolders(const std::optional<fs::path>& configOption) {
    const fs::path program = programFile();
    return {.shippedConfig = findShippedFolder(program, "config"),
            .assets = findShippedFolder(program, "assets"),
            .playerConfig = configOption.value_or(fileIn(userConfigHome(), gameFolderName)),
            .playerData = fileIn(userDataHome(), gameFolderName)};
}

fs::path findShippedFolder(const fs::path& program, const fs::path& name) {
    const fs::path beside = program.parent_path();
    const fs::path above = beside.parent_path();
    for (const fs::path& place : {beside, above, above / "share" / gameFolderName}) {
        std::error_code ignored;
        if (fs::is_directory(place / name, ignored)) return place / name;
    }
    return beside / name;
}

}  // namespace battleship
