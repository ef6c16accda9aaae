#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "engine/io/files/file_faults.hpp"

namespace battleship {

inline constexpr std::uintmax_t mebibyte = 1 << 20;

/// A file's text as UTF-8, with no byte-order mark and every line ended by a bare line feed. It may
/// have been saved as UTF-8 or, with a mark, as UTF-16. A file over the limit is refused unread.
std::optional<std::string> readTextFile(const std::filesystem::path& file, FileFaults& faults,
                                        std::uintmax_t sizeLimit = mebibyte);

/// The same, up to 1 MiB, for a file that may also be in `codePage` or in UTF-16 with no mark.
std::optional<std::string> readSpreadsheetText(const std::filesystem::path& file,
                                               FileFaults& faults, const std::string& codePage);

}  // namespace battleship
