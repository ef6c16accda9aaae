#include "game/app/options.hpp"

#include <charconv>
#include <iostream>
#include <limits>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"

namespace battleship {
namespace {

[[noreturn]] void reject(const std::string& option, const std::string& text,
                         const std::string& expected) {
    throw CLI::ValidationError(option,
                               tr("expected {expected}, not {text}", expected, inQuotes(text)));
}

/// CLI11 alone would read 010 as eight, and let a negative number wrap round.
template <typename Number>
Number wholeNumber(const std::string& option, const std::string& text, Number lowest,
                   Number highest) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < lowest ||
        number > highest) {
        reject(option, text, tr("a whole number from {low} to {high}", lowest, highest));
    }
    return number;
}

Mode modeNamed(const std::string& text) {
    const auto mode = modeWithId(lowerCase(text));
    if (!mode) reject("--mode", text, tr("pvc, pvp or cvc"));
    return *mode;
}

float speedNamed(const std::string& text) {
    if (lowerCase(text) == "instant") return instantSpeed;
    float speed = 0;
    const bool isNumber = CLI::detail::lexical_cast(text, speed);
    if (!isNumber || !(speed >= slowestSpeed))
        reject("--speed", text,
               tr("a number from {slowest} up, or \"instant\"", fmt::to_string(slowestSpeed)));
    return std::min(speed, instantSpeed);
}

/// An empty value is refused, since it would pass for an option that was not given.
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto checkThenTake = [name, placeholder, take](const std::string& text) {
        if (text.empty()) reject(name, text, placeholder);
        take(text);
    };
    return command.add_option_function<std::string>(name, checkThenTake, help)
        ->type_name(placeholder);
}

CLI::Option* addId(CLI::App& command, const std::string& name, const std::string& placeholder,
                   const std::string& help, std::string& id) {
    return addText(command, name, placeholder, help, [&id](const std::string& text) { id = text; });
}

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

void addRulesOption(CLI::App& command, Options& options) {
    addId(command, "--rules", "RULES", tr("The rule set"), options.overrides.rules);
}

void addSeedOption(CLI::App& command, Options& options,
                   const std::string& help = tr("The same seed and inputs give the same match")) {
    addText(command, "--seed", "N", help, [&](const std::string& text) {
        options.seed = wholeNumber<Seed>("--seed", text, 0, std::numeric_limits<Seed>::max());
    });
}

void addFileArgument(CLI::App& command, Options& options, const std::string& help) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& text) { options.file = pathNamed(text); }, help)
        ->type_name("")
        ->required();
}

void addShowOptions(CLI::App& command, Options& options) {
    addText(command, "--speed", "X", tr("Animation speed: 1 is normal, up to \"instant\""),
            [&](const std::string& text) { options.overrides.speed = speedNamed(text); });
    command.add_flag("--mute", options.overrides.mute, tr("Start with the sound off"));
    command.add_flag("--windowed", options.overrides.windowed,
                     tr("Start in a window, even if the game was left in fullscreen"));
}

void addPlayerName(CLI::App& command, const std::string& name, const std::string& help,
                   std::string& target) {
    addText(command, name, "NAME", help, [&target, name](const std::string& text) {
        if (printable(text) != text || std::ssize(decodeUtf8(text)) > longestPlayerName)
            reject(name, text, tr("a name of up to {longest} characters", longestPlayerName));
        target = trimmed(text);
    });
}

void addCampaignPlay(CLI::App& command, Options& options) {
    addId(command, "--mission", "ID", tr("Play a mission that is open"), options.mission);
    command
        .add_option_function<std::string>(
            "--daily",
            [&](const std::string& text) {
                options.daily = text.empty() ? localToday() : dayNamed(text);
                if (!options.daily) reject("--daily", text, tr("a date as YYYY-MM-DD"));
            },
            tr("Play today's hunt, or that date's"))
        ->expected(0, 1)
        ->type_name("[YYYY-MM-DD]");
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
    addSeedOption(command, options);
    addThreadsOption(command, options);
    for (const char* name : {"--games", "--seed", "--threads"})
        command.get_option(name)->needs(measure);
    command.add_flag("--json", options.json, tr("Report as JSON"));
}

void addMatchOptions(CLI::App& command, Options& options) {
    addText(command, "--mode", "pvc|pvp|cvc", tr("Who plays; skips the menu"),
            [&](const std::string& text) { options.mode = modeNamed(text); });
    addId(command, "--level", "LEVEL", tr("The computer's level as Red"), options.overrides.level);
    addId(command, "--blue-level", "LEVEL", tr("The computer's level as Blue"),
          options.overrides.blueLevel);
    addRulesOption(command, options);
    addCampaignPlay(command, options);
    addPlayerName(command, "--blue-name", tr("Blue's name, when two people play"),
                  options.overrides.playerNames.blue);
    addPlayerName(command, "--red-name", tr("Red's name, when two people play"),
                  options.overrides.playerNames.red);
    addText(command, "--fleet", "FILE", tr("A placement file for Blue"),
            [&](const std::string& text) { options.fleet = pathNamed(text); });
    addSeedOption(command, options,
                  tr("The same seed and inputs give the same match, for no rank"));
    command
        .add_option_function<std::string>(
            "--resume",
            [&](const std::string& text) {
                options.resume = text.empty() ? 1 : wholeNumber("--resume", text, 1, 1'000'000);
            },
            tr("Carry on with the match last played, or with number N of \"battleship saves\""))
        ->expected(0, 1)
        ->type_name("[N]");
    addText(command, "--record", "FILE", tr("Write the finished match to a file"),
            [&](const std::string& text) { options.record = pathNamed(text); });
    addShowOptions(command, options);
    for (const char* own : {"--mission", "--daily"}) {
        for (const char* other : {"--mode", "--level", "--blue-level", "--rules", "--resume"})
            command.get_option(own)->excludes(other);
    }
    command.get_option("--mission")->excludes("--daily");
}

void addBotOptions(CLI::App& command, Options& options) {
    addId(command, "--level", "LEVEL", tr("The level to play at"), options.overrides.level)
        ->required();
    addRulesOption(command, options);
    addSeedOption(command, options);
}

void addArenaOptions(CLI::App& command, Options& options) {
    ArenaOptions& arena = options.arena;
    addId(command, "FIRST", "LEVEL", tr("One level"), options.overrides.blueLevel)->required();
    addId(command, "SECOND", "LEVEL", tr("The other"), options.overrides.level)->required();
    addGamesOption(command, options);
    addRulesOption(command, options);
    addSeedOption(command, options);
    addThreadsOption(command, options);
    addId(command, "--hider", "HIDER",
          tr("Who places the fleets: uniform, people, rim, apart, repeat, or a level"),
          arena.hider);
    addCount(command, "--match-length", tr("For how many games the levels remember the hider (1)"),
             100'000, arena.matchLength);
    addText(command, "--opponent", "computer|human", tr("Whom the levels are told to expect"),
            [&](const std::string& text) {
                if (text != "human" && text != "computer")
                    reject("--opponent", text, tr("computer or human"));
                arena.opponent = text == "human" ? OpponentKind::Person : OpponentKind::Computer;
            });
    command.add_flag("--json", options.json, tr("Report as JSON"));
}

void checkCombinations(const Options& options) {
    if (!options.resume && options.fleet && options.mode == Mode::ComputerVsComputer) {
        throw CLI::ValidationError(
            tr("--fleet does not go with --mode cvc: the computer always places its own fleet"));
    }
}

/// A saved match brings its own set-up.
void dropWhatResumingIgnores(Options& options) {
    std::vector<std::string> ignored;
    const auto drop = [&]<typename Value>(std::string_view name, Value& value) {
        if (std::exchange(value, Value{}) != Value{}) ignored.emplace_back(name);
    };
    drop("--mode", options.mode);
    drop("--rules", options.overrides.rules);
    drop("--level", options.overrides.level);
    drop("--blue-level", options.overrides.blueLevel);
    drop("--seed", options.seed);
    if (!ignored.empty())
        options.notes.push_back(tr("ignored {options}, since a resumed match keeps its own set-up",
                                   joined(ignored, ", ")));
    if (options.fleet) options.notes.emplace_back(tr("--fleet is ignored until the next match"));
}

void noteLevelsOfPeople(Options& options) {
    if (!options.mode) return;
    const PerSide<SeatSetup> seats = seatsFor(*options.mode, {});
    if (!seats.red.computer && !options.overrides.level.empty())
        options.notes.emplace_back(
            tr("--level is ignored in this match, since a person plays Red"));
    if (!seats.blue.computer && !options.overrides.blueLevel.empty())
        options.notes.emplace_back(
            tr("--blue-level is ignored in this match, since a person plays Blue"));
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
    review.add_flag("--json", options.json, tr("Report as JSON"));

    try {
        // CLI11 takes them last first, and without the program's name.
        app.parse(std::vector(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
        checkCombinations(options);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return tl::unexpected(ExitStatus::Success);
    } catch (const CLI::ParseError& mistake) {
        std::cerr << "battleship: " << printable(mistake.what()) << '\n'
                  << tr("Run \"battleship --help\" for the options.") << '\n';
        return tl::unexpected(ExitStatus::BadUsage);
    }
    if (options.resume) dropWhatResumingIgnores(options);
    noteLevelsOfPeople(options);
    if (options.daily && (std::exchange(options.seed, std::nullopt) || options.fleet))
        options.notes.push_back(
            tr("--seed and --fleet are ignored, since a daily hunt is the same for everyone"));
    return options;
}

}  // namespace battleship
