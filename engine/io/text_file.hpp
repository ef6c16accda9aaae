#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/io/file_faults.hpp"

namespace battleship {

/// A file's text as UTF-8, with no byte-order mark and every line ended by a bare line feed. It may
/// have been saved as UTF-8 or, with a mark, as UTF-16. A file over 1 MiB is refused unread.
std::optional<std::string> readTextFile(const std::filesystem::path& file, FileFaults& faults);

}  // namespace battleship
