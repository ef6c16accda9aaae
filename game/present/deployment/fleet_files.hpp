#pragma once

#include <filesystem>
#include <optional>

#include "engine/io/config/config.hpp"
#include "engine/io/placement/placement_file.hpp"
#include "engine/session/setup.hpp"
#include "game/language/translation.hpp"

namespace battleship {

/// The placement files of one run of the game.
struct FleetFiles {
    const Config& config;
    Folders folders;
    /// The value of --fleet.
    std::optional<std::filesystem::path> blueFleet{};

    /// The file that a person on this side starts from, if any. A guest's comes only from --fleet,
    /// and never from a name in the host's rules.
    std::optional<std::filesystem::path> startingFile(const Setup& setup, Side side) const {
        if (setup.seats.blue.remote) return side == Side::Red ? blueFleet : std::nullopt;
        if (side != Side::Blue) return std::nullopt;
        return blueFleet ? blueFleet : findPlacementFile(*setup.rules, folders);
    }

    bool isStartingFile(const std::filesystem::path& file, const Setup& setup, Side side) const {
        const auto starting = startingFile(setup, side);
        std::error_code ignored;
        return starting && std::filesystem::equivalent(file, *starting, ignored);
    }

    /// A friend on another machine has the shipped files too, and has seen the last match's fleet.
    bool isKnownToFriend(const std::filesystem::path& file, const Setup& setup, Side side) const {
        return setup.remoteSide() && (file.parent_path() == folders.shippedConfig ||
                                      (setup.hasScore() && isStartingFile(file, setup, side)));
    }

    auto read(const std::filesystem::path& file, const Rules& rules, Side side) const {
        return readPlacementFile(file, rules, side, config.ruleSets, inPlayersLanguage);
    }
};

}  // namespace battleship
