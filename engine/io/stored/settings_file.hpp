#pragma once

#include "engine/io/files/folders.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

std::filesystem::path settingsFile(const Folders& folders);
Stored<Settings> loadSettings(const Folders& folders);
[[nodiscard]] Fallible<> saveSettings(const Folders& folders, const Settings& settings);

}  // namespace battleship
