#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/duel/setup.hpp"
#include "engine/rules/result.hpp"

namespace battleship {

enum class ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

enum class Command { Window, Text, CheckFleet };

/// What the command line asks for. An empty id is one that was not given.
struct Options {
    Command command = Command::Window;
    /// The file that the command is about.
    std::filesystem::path file;
    std::optional<std::filesystem::path> fleet;
    std::optional<std::filesystem::path> config;
    std::optional<Mode> mode;
    std::string level;
    std::string blueLevel;
    std::string rules;
    std::optional<Seed> seed;
    std::optional<float> speed;
    bool mute = false;
};

/// Prints the help, the version or the mistake, where there is nothing to run.
Result<Options, ExitStatus> parseOptions(int argc, const char* const* argv);

}  // namespace battleship
