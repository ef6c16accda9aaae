#include "game/app/options.hpp"

#include <iostream>

#include "engine/io/system.hpp"
#include "game/app/complain.hpp"
#include "game/app/match_options.hpp"
#include "game/app/option_kinds.hpp"

namespace battleship {
namespace {

template <typename Target>
void addCount(CLI::App& command, const std::string& name, const std::string& help, int highest,
              Target& count) {
    addText(command, name, "N", help, [&count, name, highest](const std::string& text) {
        count = wholeNumber(name, text, 1, highest);
    });
}

void addCommonOptions(CLI::App& command, Options& options) {
    command.set_version_flag("--version", "battleship " BATTLESHIP_VERSION);
    addText(command, "--config", "DIR", tr("Where your own config files and settings are"),
            [&](const std::string& text) { options.config = pathNamed(text); });
}

CLI::App& addCommand(CLI::App& app, Options& options, Command which, const std::string& name,
                     const std::string& help) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([&options, which] { options.command = which; });
    addCommonOptions(command, options);
    return command;
}

void addFileArgument(CLI::App& command, Options& options, const std::string& help) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& text) { options.file = pathNamed(text); }, help)
        ->type_name("")
        ->required();
}

void addJsonFlag(CLI::App& command, Options& options) {
    command.add_flag("--json", options.json, tr("Report as JSON"));
}

/// For a command where no rank is at stake.
void addPlainSeedOption(CLI::App& command, Options& options) {
    addSeedOption(command, options, tr("The same seed and inputs give the same match"));
}

void addGamesOption(CLI::App& command, Options& options) {
    addCount(command, "--games", tr("How many games (1000)"), 10'000'000, options.arena.games);
}

void addThreadsOption(CLI::App& command, Options& options) {
    addCount(command, "--threads", tr("How many threads (one for each core)"), 256,
             options.arena.threads);
}

void addCampaignOptions(CLI::App& command, Options& options) {
    CLI::Option* measure = addId(command, "--measure", "LEVEL",
                                 tr("Put that level in the player's seat, in every mission"),
                                 options.overrides.blueLevel);
    addGamesOption(command, options);
    addPlainSeedOption(command, options);
    addThreadsOption(command, options);
    for (const char* name : {"--games", "--seed", "--threads"})
        command.get_option(name)->needs(measure);
    addJsonFlag(command, options);
}

void addBotOptions(CLI::App& command, Options& options) {
    addId(command, "--level", "LEVEL", tr("The level to play at"), options.overrides.level)
        ->required();
    addRulesOption(command, options);
    // So that it can be entered as an outside bot, under whichever rule set is being played.
    command.get_option("--rules")->envname("BATTLESHIP_RULES");
    addPlainSeedOption(command, options);
}

void addArenaOptions(CLI::App& command, Options& options) {
    ArenaOptions& arena = options.arena;
    addId(command, "FIRST", "LEVEL", tr("One level"), options.overrides.blueLevel)->required();
    addId(command, "SECOND", "LEVEL", tr("The other"), options.overrides.level)->required();
    addGamesOption(command, options);
    addRulesOption(command, options);
    addPlainSeedOption(command, options);
    addThreadsOption(command, options);
    addId(command, "--hider", "HIDER",
          tr("Who places the fleets: uniform, people, rim, apart, repeat, or a level"),
          arena.hider);
    addCount(command, "--match-length", tr("For how many games the levels remember the hider (1)"),
             100'000, arena.matchLength);
    addText(command, "--opponent", "computer|human", tr("Whom the levels are told to expect"),
            [&](const std::string& text) {
                const auto kind = opponentKindWithId(text);
                if (!kind) reject("--opponent", text, tr("computer or human"));
                arena.opponent = *kind;
            });
    addJsonFlag(command, options);
}

}  // namespace

tl::expected<Options, ExitStatus> parseOptions(const std::vector<std::string>& arguments) {
    Options options;
    CLI::App app(tr("Battleship. With no command, it opens the window."), "battleship");
    app.require_subcommand(0, 1);
    addCommonOptions(app, options);
    addMatchOptions(app, options);
    addMatchOptions(addCommand(app, options, Command::Text, "text", tr("Play in the terminal")),
                    options);

    addCommand(app, options, Command::ListSaves, "saves", tr("List the unfinished matches"));

    addCampaignOptions(addCommand(app, options, Command::Campaign, "campaign",
                                  tr("List the missions and your progress, or measure them")),
                       options);

    CLI::App& fleet =
        addCommand(app, options, Command::CheckFleet, "fleet", tr("Check a placement file"));
    addFileArgument(fleet, options, tr("The placement file"));
    addRulesOption(fleet, options);
    addBotOptions(
        addCommand(app, options, Command::Bot, "bot", tr("Play one seat for an outside referee")),
        options);
    addArenaOptions(addCommand(app, options, Command::Arena, "arena",
                               tr("Measure two levels on the same fleets")),
                    options);

    CLI::App& replay = addCommand(app, options, Command::Replay, "replay",
                                  tr("Watch a recorded match in the window"));
    addFileArgument(replay, options, tr("The match record"));
    addShowOptions(replay, options);
    CLI::App& review = addCommand(app, options, Command::Review, "review",
                                  tr("Print the debrief of a recorded match"));
    addFileArgument(review, options, tr("The match record"));
    addJsonFlag(review, options);

    try {
        // CLI11 takes them last first, and without the program's name.
        app.parse(std::vector(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
        checkMatchOptions(options);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return tl::unexpected(ExitStatus::Success);
    } catch (const CLI::ParseError& mistake) {
        complain(mistake.what());
        std::cerr << tr("Run \"battleship --help\" for the options.") << '\n';
        return tl::unexpected(ExitStatus::BadUsage);
    }
    dropWhatIsIgnored(options);
    return options;
}

}  // namespace battleship
