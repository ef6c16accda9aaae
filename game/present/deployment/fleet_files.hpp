#pragma once

#include <filesystem>
#include <optional>

#include "engine/io/config/config.hpp"
#include "engine/io/placement/placement_file.hpp"

namespace battleship {

/// The placement files of one run of the game.
struct FleetFiles {
    const Config& config;
    Folders folders;
    /// The value of --fleet.
    std::optional<std::filesystem::path> blueFleet{};

    /// The file that a person on this side starts from, if any.
    std::optional<std::filesystem::path> startingFile(const Rules& rules, Side side) const {
        if (side != Side::Blue) return std::nullopt;
        return blueFleet ? blueFleet : findPlacementFile(rules, folders);
    }

    bool isStartingFile(const std::filesystem::path& file, const Rules& rules, Side side) const {
        const auto starting = startingFile(rules, side);
        std::error_code ignored;
        return starting && std::filesystem::equivalent(file, *starting, ignored);
    }

    auto read(const std::filesystem::path& file, const Rules& rules, Side side) const {
        return readPlacementFile(file, rules, side, config.ruleSets);
    }
};

}  // namespace battleship
