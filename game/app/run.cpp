#include "game/app/run.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>

#include "engine/duel/hiders.hpp"
#include "engine/io/system.hpp"
#include "engine/io/text.hpp"
#include "game/app/commands.hpp"
#include "game/app/watched_output.hpp"

namespace battleship {
namespace {

/// Complains unless `id` is empty or among `known`.
bool isKnown(std::string_view kind, const std::string& id, const std::vector<std::string>& known) {
    if (id.empty() || std::count(known.begin(), known.end(), id) > 0) return true;
    complain(fmt::format("there is no {} {}; choose {}", kind, inQuotes(id), listOfChoices(known)));
    return false;
}

bool namesAreKnown(const Options& options, const Config& config) {
    std::vector<std::string> levels;
    std::vector<std::string> ruleSets;
    for (const Level& level : config.levels) levels.push_back(level.id);
    for (const SharedRules& rules : config.ruleSets) ruleSets.push_back(rules->id);
    std::vector<std::string> hiders = hiderNames();
    hiders.insert(hiders.end(), levels.begin(), levels.end());
    const Overrides& ids = options.overrides;
    return isKnown("level", ids.blueLevel, levels) && isKnown("level", ids.level, levels) &&
           isKnown("rule set", ids.rules, ruleSets) &&
           isKnown("hider", options.arena.hider, hiders);
}

/// The game goes on with the shipped files, but the player must not think that their own are in
/// use.
std::optional<std::string> whyConfigFolderIsUnused(const std::filesystem::path& folder,
                                                   bool named) {
    std::error_code error;
    // Asking after a file inside it needs only the permission that reading the config does.
    if (!std::filesystem::exists(fileIn(folder, "."), error) && error)
        return fmt::format("the config folder {} cannot be read: {}", nameOf(folder),
                           error.message());
    if (named && isAbsent(folder))
        return fmt::format("the config folder {} does not exist, so the shipped files are used",
                           nameOf(folder));
    return std::nullopt;
}

ExitStatus runCommand(const Options& options) {
    for (const std::string& note : options.notes) complain(note);
    const Folders folders = findFolders(options.config);
    const auto folderProblem =
        whyConfigFolderIsUnused(folders.playerConfig, options.config.has_value());
    if (folderProblem) complain(*folderProblem);
    const auto [config, faults] = loadConfig(folders);
    for (const std::string& fault : faults) complain(fault);
    if (!faults.empty() && options.command != Command::Window && options.command != Command::Replay)
        return ExitStatus::Failure;
    // The missing name may be in the faulty file, and then the window must open to say so.
    if (faults.empty() && !namesAreKnown(options, config)) return ExitStatus::BadUsage;
    const FleetFiles files{config, folders, options.fleet};
    switch (options.command) {
        case Command::Window:
        case Command::Replay: return runWindowGame(options, files, faults, folderProblem);
        case Command::Text: return runTextGame(options, files);
        case Command::ListSaves: return runListSaves(folders);
        case Command::CheckFleet: return runFleetCheck(options, files);
        case Command::Review: return runReview(options);
        case Command::Bot: return runBotCommand(options, config);
        case Command::Arena: return runArenaCommand(options, config);
    }
    return ExitStatus::BadUsage;
}

ExitStatus runArguments(int argc, const char* const* argv) {
    try {
        const auto options = parseOptions(programArguments(argc, argv));
        return options ? runCommand(*options) : options.error();
    } catch (const std::exception& failure) {
        complain(failure.what());
        return ExitStatus::Failure;
    }
}

}  // namespace

int run(int argc, const char* const* argv) {
    prepareProcess();
    WatchedOutput output;
    ExitStatus status = runArguments(argc, argv);
    if (const std::error_code failure = output.finish()) {
        complain("standard output could not be written: " + failure.message());
        status = ExitStatus::Failure;
    }
    return static_cast<int>(status);
}

}  // namespace battleship
