#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/files/file_faults.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

inline const std::vector<std::string_view> placementFileEndings{".csv", ".tsv", ".txt"};

/// The fleet in the rule set's order, or every fault.
/// `otherRuleSets` only serve to explain a ship that fails because its length differs here.
/// A ship may be named in English or in `language`.
tl::expected<Fleet, Faults> readPlacementFile(const std::filesystem::path& file, const Rules& rules,
                                              Side side,
                                              const std::vector<SharedRules>& otherRuleSets,
                                              const Phrase::Lookup& language = {});

/// From its top-left cell: `Cruiser,G5,HR`.
std::string placementLine(const Ship& ship);
/// A line for each ship.
std::string placementText(const Fleet& fleet);

/// The file that the rule set deploys Blue from: the one in the working directory, else in the
/// player's config folder, else in the shipped one. If none exists, the first. Nothing if the rule
/// set names no file.
std::optional<std::filesystem::path> findPlacementFile(const Rules& rules, const Folders& folders);

}  // namespace battleship
