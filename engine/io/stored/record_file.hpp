#pragma once

#include <filesystem>
#include <string>

#include "engine/io/stored/stored_file.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Checks the record by playing it through, and gives the first thing that is wrong with it.
tl::expected<Record, StoredFault> loadRecord(const std::filesystem::path& file);
[[nodiscard]] Fallible<> saveRecord(const std::filesystem::path& file, const Record& record);

}  // namespace battleship
