#pragma once

#include "engine/duel/service_record.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

std::filesystem::path serviceFile(const Folders& folders);
Stored<ServiceRecord> loadServiceRecord(const Folders& folders);
/// Returns what went wrong.
[[nodiscard]] std::optional<std::string> saveServiceRecord(const Folders& folders,
                                                           const ServiceRecord& service);

}  // namespace battleship
