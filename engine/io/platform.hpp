#pragma once

#include <filesystem>

namespace battleship {

/// The running program's own file, with links followed. Empty if the system will not say.
std::filesystem::path programFile();

/// The folder under which this user's programs keep their settings. Empty if there is none.
std::filesystem::path userConfigHome();

}  // namespace battleship
