#pragma once

#include "engine/career/service_record.hpp"
#include "engine/io/config/config.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

std::filesystem::path serviceFile(const Folders& folders);
/// `config` gives ids to what an older format knew only by name.
Stored<ServiceRecord> loadServiceRecord(const Folders& folders, const Config& config);
[[nodiscard]] Fallible<> saveServiceRecord(const Folders& folders, const ServiceRecord& service);

}  // namespace battleship
