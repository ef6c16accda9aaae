#include "game/app/commands.hpp"

#include <iostream>

#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/app/chosen_by_options.hpp"
#include "game/app/complain.hpp"
#include "game/app/window_loop.hpp"
#include "game/platform/window.hpp"
#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/processes/bot_launcher.hpp"
#include "game/sockets/socket_network.hpp"
#include "game/terminal/progress_bar.hpp"
#include "game/terminal/review_report.hpp"
#include "game/terminal/text_game.hpp"
#include "game/terminal/text_main_menu.hpp"

namespace battleship {
namespace {

/// Says what is wrong with it, if anything is.
std::optional<Fleet> readBlueFleet(const FleetFiles& files, const std::filesystem::path& file,
                                   const Options& options) {
    const auto fleet = files.read(file, *rulesOf(options, files.config), Side::Blue);
    if (fleet) return *fleet;
    for (const Fault& fault : fleet.error()) std::cerr << tr(fault.located()) << '\n';
    return std::nullopt;
}

/// A file for rules that have yet to be chosen is checked when it is deployed instead.
bool fleetOptionIsSound(const Options& options, const FleetFiles& files) {
    const bool rulesAreSettled = options.mode || options.hostingRoute() ||
                                 !options.overrides.rules.empty() || !options.mission.empty();
    return !options.fleet || !rulesAreSettled || readBlueFleet(files, *options.fleet, options);
}

bool recordOptionIsSound(const Options& options, const Folders& folders) {
    const auto usable =
        options.record ? RecordRequest(*options.record).check(folders) : Fallible<>();
    if (!usable) complain(tr(usable.error()));
    return usable.has_value();
}

/// An unfinished match is refused, since watching it would show the computer's fleet.
std::optional<Record> readFinishedMatch(const std::filesystem::path& file) {
    const auto record = loadRecord(file);
    if (record && record->isOver()) return *record;
    complain(record ? tr("{file}: the match is not finished", nameOf(file))
                    : tr(record.error().message));
    return std::nullopt;
}

/// Says what would open it, if it is shut.
bool missionOptionIsOpen(const Options& options, const FleetFiles& files) {
    const Campaign& campaign = files.config.campaign;
    const Mission* mission = campaign.find(options.mission);
    if (mission == nullptr) return true;
    Warnings warnings(complain);
    const CampaignProgress progress =
        PlayerProfile(files.folders, files.config, warnings).service().campaign;
    if (progress.isOpen(*mission, campaign)) return true;
    complain(tr("the mission {id} is not open yet. {remedy}", inQuotes(options.mission),
                whatOpens(*mission, progress)));
    return false;
}

bool matchOptionsAreSound(const Options& options, const FleetFiles& files) {
    return fleetOptionIsSound(options, files) && recordOptionIsSound(options, files.folders) &&
           missionOptionIsOpen(options, files);
}

/// A command that skips the menu means the same match every time, whatever was last chosen there.
Overrides overridesForWindow(const Options& options, const Config& config) {
    Overrides overrides = options.overrides;
    if (options.mode) {
        const Settings given = overrides.appliedTo({});
        overrides.rules = chosenRules(config, given, *options.mode)->id;
        overrides.level = chosenLevel(config, given, *options.mode, Side::Red).id;
        overrides.blueLevel = chosenLevel(config, given, *options.mode, Side::Blue).id;
    }
    if (options.hostingRoute()) overrides.rules = rulesOf(options, config)->id;
    return overrides;
}

Fallible<> playAsAsked(const Options& options, const TextGame& game) {
    const Config& config = game.files.config;
    MatchKeeper& keeper = game.data.keeper;
    const StartingSeed seed{seedOf(options), options.seed.has_value()};
    const std::string& name = options.overrides.networkName;
    if (const Mission* mission = config.campaign.find(options.mission))
        return playTextFrom(game, keeper.begin(missionSetup(config, *mission, seed)));
    if (options.daily)
        return keeper.takeUpHunt(*options.daily, localToday()).and_then([&](const Record& hunt) {
            return playTextFrom(game, hunt);
        });
    if (options.resume)
        return keeper.resumeNumber(*options.resume).and_then([&](const Record& saved) {
            return resumeTextGame(game, saved);
        });
    if (options.join)
        return playTextFrom(
            game, std::make_unique<JoinedMatch>(game.network, keeper, *options.join, name));
    if (const auto route = options.hostingRoute())
        return playTextFrom(
            game, std::make_unique<HostedMatch>(
                      game.network, keeper, HostingPlan{rulesOf(options, config), name, *route}));
    return playTextGame(game, options.mode, options.overrides.appliedTo({}), seed);
}

}  // namespace

ExitStatus runWindowGame(const Options& options, Config& config, const FleetFiles& files,
                         const Faults& configFaults, const std::optional<Phrase>& configWarning) {
    if (!matchOptionsAreSound(options, files)) return ExitStatus::Failure;
    Opening opening{.seed = seedOf(options),
                    .mode = options.mode,
                    .faults = configFaults,
                    .resume = options.resume,
                    .seedChosen = options.seed.has_value(),
                    .notice = configWarning,
                    .mission = options.mission,
                    .daily = options.daily,
                    .host = options.hostingRoute(),
                    .join = options.join};
    if (options.command == Command::Replay) {
        opening.replay = readFinishedMatch(options.file);
        if (!opening.replay) return ExitStatus::Failure;
    }
    if (const auto display = checkDisplay(); !display) {
        complain(
            tr("cannot open a window: {cause}. To play in this terminal, run \"battleship text\".",
               display.error()));
        return ExitStatus::Failure;
    }
    return runWindow(config, files, overridesForWindow(options, config), opening,
                     {options.record, entropy()});
}

ExitStatus runTextGame(const Options& options, const FleetFiles& files) {
    if (!matchOptionsAreSound(options, files)) return ExitStatus::Failure;
    // All other ways in may lead to a friend, whose link must be tended while a prompt waits.
    if (!options.mode && options.mission.empty() && !options.daily) stopReadingAhead();
    Console console(std::cin, std::cout, ConsoleKind::ofStandardStreams(),
                    options.overrides.speed.value_or(1));
    Warnings warnings(complain);
    PlayerData data(files.folders, files.config, warnings, {options.record, entropy()});
    if (options.mode != Mode::ComputerVsComputer) data.keeper.tidyUp();
    SocketNetwork network;
    const Fallible<> played = playAsAsked(
        options, {console, files, data, network, botLauncher(files.config.bots, complain)});
    if (!played) complain(tr(played.error()));
    return played && !data.keeper.recordRequestFailed() ? ExitStatus::Success : ExitStatus::Failure;
}

ExitStatus runListSaves(const Folders& folders) {
    Warnings warnings(complain);
    const auto saves = MatchStore(folders, warnings).savedMatches();
    if (!saves) {
        complain(tr(saves.error()));
        return ExitStatus::Failure;
    }
    Console console(std::cin, std::cout, ConsoleKind::ofStandardStreams());
    listSavedMatches(console, *saves);
    return ExitStatus::Success;
}

ExitStatus runReview(const Options& options) {
    const auto record = readFinishedMatch(options.file);
    if (!record) return ExitStatus::Failure;
    const PerSide<Debrief> debriefs = debriefOf(*record, [&](std::size_t turns) {
        if (turns < record->turns()) showProgress(turns, record->turns());
        return true;
    });
    showProgress(record->turns(), record->turns());
    std::cout << (options.json ? reviewJson : reviewText)(*record, debriefs);
    return ExitStatus::Success;
}

ExitStatus runFleetCheck(const Options& options, const FleetFiles& files) {
    const auto fleet = readBlueFleet(files, options.file, options);
    if (!fleet) return ExitStatus::Failure;
    std::cout << placementText(*fleet);
    return ExitStatus::Success;
}

}  // namespace battleship
