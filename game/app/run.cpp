#include "game/app/run.hpp"

#include <exception>
#include <iostream>
#include <random>

#include <fmt/core.h>

#include "engine/rules/text.hpp"
#include "game/app/options.hpp"
#include "game/app/window_loop.hpp"
#include "game/platform/window.hpp"
#include "game/present/choices.hpp"
#include "game/terminal/text_game.hpp"

namespace battleship {
namespace {

void complain(std::string_view problem) {
    std::cerr << "battleship: " << problem << '\n';
}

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
    return isKnown("level", options.overrides.level, levels) &&
           isKnown("level", options.overrides.blueLevel, levels) &&
           isKnown("rule set", options.overrides.rules, ruleSets);
}

Seed freshSeed() {
    std::random_device entropy;
    return (Seed{entropy()} << 32) | entropy();
}

Result<Fleet, ExitStatus> readBlueFleet(const FleetFiles& files, const std::filesystem::path& file,
                                        const Options& options) {
    const auto fleet =
        files.read(file, *chosenRules(files.config, options.overrides.appliedTo({})), Side::Blue);
    if (fleet) return *fleet;
    for (const std::string& fault : fleet.error()) std::cerr << fault << '\n';
    return ExitStatus::Failure;
}

/// A file for rules that have yet to be chosen is checked when it is deployed instead.
ExitStatus checkFleetOption(const Options& options, const FleetFiles& files) {
    if (!options.fleet || (!options.mode && options.overrides.rules.empty()))
        return ExitStatus::Success;
    if (options.mode == Mode::ComputerVsComputer) {
        complain("--fleet does not go with --mode cvc: the computer always places its own fleet");
        return ExitStatus::BadUsage;
    }
    return readBlueFleet(files, *options.fleet, options) ? ExitStatus::Success
                                                         : ExitStatus::Failure;
}

ExitStatus runFleetCheck(const Options& options, const FleetFiles& files) {
    const auto fleet = readBlueFleet(files, options.file, options);
    if (!fleet) return fleet.error();
    std::cout << placementText(*fleet);
    return ExitStatus::Success;
}

ExitStatus runTextGame(const Options& options, const FleetFiles& files) {
    Console console(std::cin, std::cout, ConsoleKind::ofStandardStreams(),
                    options.overrides.speed.value_or(1));
    playTextGame(console, files, options.mode, options.overrides.appliedTo({}),
                 options.seed.value_or(freshSeed()));
    return ExitStatus::Success;
}

ExitStatus runWindowGame(const Options& options, const FleetFiles& files,
                         const std::vector<std::string>& faults) {
    if (const auto reason = whyNoWindow()) {
        complain(fmt::format(
            "cannot open a window: {}. To play in this terminal, run \"battleship text\".",
            *reason));
        return ExitStatus::Failure;
    }
    runWindow(files, options.overrides, {options.seed.value_or(freshSeed()), options.mode, faults});
    return ExitStatus::Success;
}

ExitStatus runCommand(const Options& options) {
    const Folders folders = findFolders(options.config);
    const auto [config, faults] = loadConfig(folders);
    for (const std::string& fault : faults) complain(fault);
    if (!faults.empty() && options.command != Command::Window) return ExitStatus::Failure;
    // The missing name may be in the faulty file, and then the window must open to say so.
    if (faults.empty() && !namesAreKnown(options, config)) return ExitStatus::BadUsage;
    const FleetFiles files{config, folders, options.fleet};
    if (const ExitStatus status = checkFleetOption(options, files); status != ExitStatus::Success)
        return status;

    switch (options.command) {
        case Command::Window: return runWindowGame(options, files, faults);
        case Command::Text: return runTextGame(options, files);
        case Command::CheckFleet: return runFleetCheck(options, files);
    }
    return ExitStatus::BadUsage;
}

}  // namespace

int run(int argc, const char* const* argv) {
    try {
        const auto options = parseOptions(argc, argv);
        return static_cast<int>(options ? runCommand(*options) : options.error());
    } catch (const std::exception& failure) {
        complain(printable(failure.what()));
        return static_cast<int>(ExitStatus::Failure);
    }
}

}  // namespace battleship
