#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/files/file_claim.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

/// Those with one of the lower-case `endings`, by name. A folder that is not there has none.
Fallible<std::vector<std::filesystem::path>> filesIn(const std::filesystem::path& folder,
                                                     const std::vector<std::string_view>& endings);
Fallible<> removeFile(const std::filesystem::path& file);
/// Tells other copies of the game that this one has the thing of that name open.
std::unique_ptr<FileClaim> claimNamed(const Folders& folders, const std::string& name);

}  // namespace battleship
