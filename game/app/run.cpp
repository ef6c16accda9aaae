#include "game/app/run.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>

#include "engine/duel/hiders.hpp"
#include "engine/io/system.hpp"
#include "engine/io/text.hpp"
#include "game/app/commands.hpp"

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

ExitStatus runCommand(const Options& options) {
    const Folders folders = findFolders(options.config);
    const auto [config, faults] = loadConfig(folders);
    for (const std::string& fault : faults) complain(fault);
    if (!faults.empty() && options.command != Command::Window && options.command != Command::Replay)
        return ExitStatus::Failure;
    // The missing name may be in the faulty file, and then the window must open to say so.
    if (faults.empty() && !namesAreKnown(options, config)) return ExitStatus::BadUsage;
    const FleetFiles files{config, folders, options.fleet};
    switch (options.command) {
        case Command::Window:
        case Command::Replay: return runWindowGame(options, files, faults);
        case Command::Text: return runTextGame(options, files);
        case Command::CheckFleet: return runFleetCheck(options, files);
        case Command::Review: return runReview(options);
        case Command::Bot: return runBotCommand(options, config);
        case Command::Arena: return runArenaCommand(options, config);
    }
    return ExitStatus::BadUsage;
}

}  // namespace

int run(int argc, const char* const* argv) {
    prepareProcess();
    try {
        const auto options = parseOptions(programArguments(argc, argv));
        return static_cast<int>(options ? runCommand(*options) : options.error());
    } catch (const std::exception& failure) {
        complain(printable(failure.what()));
        return static_cast<int>(ExitStatus::Failure);
    }
}

}  // namespace battleship
