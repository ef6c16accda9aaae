#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "engine/text/phrase.hpp"

namespace battleship {

/// Writes under a temporary name, syncs and renames, so that a crash or a second copy of the game
/// leaves the old file or the new one and never a mixture. It writes through links, keeps the
/// file's permissions and respects a read-only one.
[[nodiscard]] Fallible<> writeSafely(const std::filesystem::path& file, std::string_view bytes);

/// Whether `writeSafely` would succeed, found by a trial that changes nothing.
Fallible<> checkWritable(const std::filesystem::path& file);

/// Removes what a crash left of writing the folder's files, or only the file of that `name`.
void clearStaleTemporaries(const std::filesystem::path& folder, std::string_view name = {});

/// Makes the folder and any on the way to it, for this user's eyes only.
std::error_code makePrivateFolders(const std::filesystem::path& folder);

/// Where a symbolic link leads, even if nothing is there. Any other path is returned as it is.
std::filesystem::path linkTarget(std::filesystem::path path);

}  // namespace battleship
