#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace battleship {

/// Writes under a temporary name, syncs and renames, so that a crash or a second copy of the game
/// leaves the old file or the new one and never a mixture. Makes any folders on the way. Returns
/// what went wrong, as a printable line.
[[nodiscard]] std::optional<std::string> writeSafely(const std::filesystem::path& file,
                                                     std::string_view bytes);

}  // namespace battleship
