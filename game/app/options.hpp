#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/session/setup.hpp"
#include "game/present/settings/overrides.hpp"
#include "game/protocol/invitation.hpp"

namespace battleship {

enum class ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

enum class Command { Window, Text, CheckFleet, Bot, Arena, Replay, Review, ListSaves, Campaign };

struct ArenaOptions {
    int games = 1000;
    int matchLength = 1;
    std::optional<int> threads;
    std::string hider = "uniform";
    OpponentKind opponent = OpponentKind::Computer;
};

/// What the command line asks for.
struct Options {
    Command command = Command::Window;
    /// The file that the command is about.
    std::filesystem::path file;
    std::optional<std::filesystem::path> fleet;
    std::optional<std::filesystem::path> config;
    std::optional<Mode> mode;
    /// Empty unless one is to be played.
    std::string mission;
    std::optional<Day> daily;
    std::optional<Seed> seed;
    Overrides overrides;
    ArenaOptions arena;
    bool json = false;
    /// The number of a saved match. The one last played is 1.
    std::optional<int> resume;
    std::optional<std::filesystem::path> record;
    /// Where to listen, the broker to host through, or the host to call. At most one is set.
    std::optional<Endpoint> host;
    std::optional<Endpoint> broker;
    std::optional<Invitation> join;
    /// A line for each option that was given but has no effect.
    std::vector<std::string> notes;

    bool playsFriend() const { return host || broker || join; }
    std::optional<Route> hostingRoute() const {
        if (broker) return Route{Route::Kind::Broker, {*broker}};
        return host ? std::optional(Route{Route::Kind::Direct, {*host}}) : std::nullopt;
    }
};

/// Prints the help, the version or the mistake, where there is nothing to run.
tl::expected<Options, ExitStatus> parseOptions(const std::vector<std::string>& arguments);

}  // namespace battleship
