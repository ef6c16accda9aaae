#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/duel/record.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

/// Checks the record by playing it through, and gives the first thing that is wrong with it.
Result<Record, StoredFault> loadRecord(const std::filesystem::path& file);
/// Returns what went wrong.
[[nodiscard]] std::optional<std::string> saveRecord(const std::filesystem::path& file,
                                                    const Record& record);

}  // namespace battleship
