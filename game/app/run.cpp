#include "game/app/run.hpp"

#include <algorithm>
#include <exception>

#include "engine/arena/hiders.hpp"
#include "engine/io/config/entry_ids.hpp"
#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/app/commands.hpp"
#include "game/app/complain.hpp"
#include "game/app/watched_output.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

Fallible<> checkIds(const Options& options, const Config& config) {
    const std::vector<std::string> levels = idsOf(config.levels, &Level::id);
    const std::vector<std::string> ruleSets = idsOf(config.ruleSets, &Rules::id);
    const std::vector<std::string> missions = idsOf(config.campaign.missions, &Mission::id);
    std::vector<std::string> hiders = hiderNames();
    hiders.insert(hiders.end(), levels.begin(), levels.end());
    const Overrides& ids = options.overrides;
    const auto isAmong = [](const std::vector<std::string>& known, const std::string& id) {
        return id.empty() || std::ranges::count(known, id) > 0;
    };
    for (const std::string& id : {ids.blueLevel, ids.level}) {
        if (!isAmong(levels, id))
            return failure("there is no level {id}; choose {choices}", inQuotes(id),
                           listOfChoices(levels));
    }
    if (!isAmong(ruleSets, ids.rules))
        return failure("there is no rule set {id}; choose {choices}", inQuotes(ids.rules),
                       listOfChoices(ruleSets));
    if (!options.mission.empty() && missions.empty()) return failure("there are no missions");
    if (!isAmong(missions, options.mission))
        return failure("there is no mission {id}; choose {choices}", inQuotes(options.mission),
                       listOfChoices(missions));
    if (!isAmong(hiders, options.arena.hider))
        return failure("there is no hider {id}; choose {choices}", inQuotes(options.arena.hider),
                       listOfChoices(hiders));
    return {};
}

/// The game goes on with the shipped files, but the player must not think that their own are in
/// use.
std::optional<Phrase> configFolderWarning(const std::filesystem::path& folder, bool named) {
    std::error_code error;
    // Asking after a file inside it needs only the permission that reading the config does.
    if (!std::filesystem::exists(fileIn(folder, "."), error) && error)
        return phrase("the config folder {folder} cannot be read: {reason}", nameOf(folder),
                      error.message());
    if (named && isAbsent(folder))
        return phrase("the config folder {folder} does not exist, so the shipped files are used",
                      nameOf(folder));
    return std::nullopt;
}

ExitStatus runCommand(const Options& options) {
    for (const std::string& note : options.notes) complain(note);
    const Folders folders = findFolders(options.config);
    auto warning = configFolderWarning(folders.playerConfig, options.config.has_value());
    auto [config, faults] = loadConfig(folders);
    if (const auto custom = loadCustomRules(folders, config); !custom && !warning)
        warning = custom.error();
    if (warning) complain(tr(*warning));
    for (const Fault& fault : faults) complain(tr(fault.located()));
    if (!faults.empty() && options.command != Command::Window && options.command != Command::Replay)
        return ExitStatus::Failure;
    // The missing name may be in the faulty file, and then the window must open to say so.
    if (const auto known = checkIds(options, config); faults.empty() && !known) {
        complain(tr(known.error()));
        return ExitStatus::BadUsage;
    }
    const FleetFiles files{config, folders, options.fleet};
    switch (options.command) {
        case Command::Window:
        case Command::Replay: return runWindowGame(options, config, files, faults, warning);
        case Command::Text: return runTextGame(options, files);
        case Command::ListSaves: return runListSaves(folders);
        case Command::CheckFleet: return runFleetCheck(options, files);
        case Command::Review: return runReview(options);
        case Command::Campaign: return runCampaignCommand(options, config, folders);
        case Command::Bot: return runBotCommand(options, config);
        case Command::Arena: return runArenaCommand(options, config);
    }
    return ExitStatus::BadUsage;
}

ExitStatus runArguments(int argc, const char* const* argv) {
    try {
        useLanguage(systemLanguages(), findFolders({}).catalogues());
        const auto options = parseOptions(programArguments(argc, argv));
        return options ? runCommand(*options) : options.error();
    } catch (const std::exception& trouble) {
        complain(trouble.what());
        return ExitStatus::Failure;
    }
}

}  // namespace

int run(int argc, const char* const* argv) {
    prepareProcess();
    WatchedOutput output;
    ExitStatus status = runArguments(argc, argv);
    if (const std::error_code trouble = output.finish()) {
        complain(tr("standard output could not be written: {reason}", trouble.message()));
        status = ExitStatus::Failure;
    }
    return static_cast<int>(status);
}

}  // namespace battleship
