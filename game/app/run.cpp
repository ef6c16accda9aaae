#include "game/app/run.hpp"

#include <exception>
#include <iostream>
#include <random>

#include <fmt/core.h>

#include "engine/rules/text.hpp"
#include "game/app/options.hpp"
#include "game/app/window_loop.hpp"
#include "game/platform/window.hpp"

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
    return isKnown("level", options.level, levels) && isKnown("level", options.blueLevel, levels) &&
           isKnown("rule set", options.rules, ruleSets);
}

Seed freshSeed() {
    std::random_device entropy;
    return (Seed{entropy()} << 32) | entropy();
}

Settings settingsFor(const Options& options) {
    return {.muted = options.mute,
            .speed = options.speed.value_or(1),
            .rules = options.rules,
            .level = options.level,
            .blueLevel = options.blueLevel};
}

ExitStatus runCommand(const Options& options) {
    const Folders folders = findFolders(options.config);
    const auto [config, faults] = loadConfig(folders);
    for (const std::string& fault : faults) complain(fault);
    // The missing name may be in the faulty file, and then the window must open to say so.
    if (faults.empty() && !namesAreKnown(options, config)) return ExitStatus::BadUsage;
    if (const auto reason = whyNoWindow()) {
        complain(fmt::format(
            "cannot open a window: {}. To play in this terminal, run \"battleship text\".",
            *reason));
        return ExitStatus::Failure;
    }
    runWindow(folders, config, settingsFor(options),
              {options.seed.value_or(freshSeed()), options.mode, faults});
    return ExitStatus::Success;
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
