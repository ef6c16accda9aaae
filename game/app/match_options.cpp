#include "game/app/match_options.hpp"

#include <utility>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/system.hpp"
#include "game/app/option_kinds.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/protocol/endpoint_text.hpp"

namespace battleship {
namespace {

Mode modeNamed(const std::string& text) {
    const auto mode = modeWithId(lowerCase(text));
    if (!mode) reject("--mode", text, tr("pvc, pvp or cvc"));
    return *mode;
}

void addPlayerName(CLI::App& command, const std::string& name, const std::string& help,
                   std::string& target) {
    addText(command, name, "NAME", help, [&target, name](const std::string& text) {
        if (printable(text) != text || std::ssize(decodeUtf8(text)) > longestPlayerName)
            reject(name, text, tr("a name of up to {longest} characters", longestPlayerName));
        target = trimmed(text);
    });
}

/// `take` gets an empty text where the option is given with no value.
void addOptionalText(CLI::App& command, const std::string& name, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
    command.add_option_function<std::string>(name, take, help)
        ->expected(0, 1)
        ->type_name(placeholder);
}

void addCampaignPlay(CLI::App& command, Options& options) {
    addId(command, "--mission", "ID", tr("Play a mission that is open"), options.mission);
    addOptionalText(command, "--daily", "[YYYY-MM-DD]", tr("Play today's hunt, or that date's"),
                    [&](const std::string& text) {
                        options.daily = text.empty() ? localToday() : dayNamed(text);
                        if (!options.daily) reject("--daily", text, tr("a date as YYYY-MM-DD"));
                    });
}

template <typename Value>
Value orReject(const std::string& option, const Fallible<Value>& value) {
    if (!value) throw CLI::ValidationError(option, tr(value.error()));
    return *value;
}

void addNetworkPlay(CLI::App& command, Options& options) {
    CLI::Option* host =
        addText(command, "--host", "[ADDRESS:]PORT",
                tr("Wait for a guest. With ADDRESS, listen only there and announce nothing"),
                [&](const std::string& text) {
                    options.host = orReject("--host", readListeningPlace(text));
                });
    addText(
        command, "--broker", "HOST[:PORT]", tr("Host through that MQTT broker instead"),
        [&](const std::string& text) { options.broker = orReject("--broker", readBroker(text)); });
    addText(
        command, "--join", "TEXT", tr("Join a host, by its invitation or its ADDRESS:PORT"),
        [&](const std::string& text) { options.join = orReject("--join", readInvitation(text)); })
        ->excludes(host);
    addText(command, "--name", "NAME", tr("What a friend on another machine sees you called"),
            [&](const std::string& text) {
                options.overrides.networkName = printableLine(text, longestNetworkName);
                if (std::ssize(decodeUtf8(printable(trimmed(text)))) > longestNetworkName)
                    options.notes.push_back(
                        tr("--name is cut to {longest} characters", longestNetworkName));
            });
}

/// Empties an option, and notes its name if it had been given.
struct Dropper {
    std::vector<std::string>& names;

    template <typename Value>
    void operator()(std::string_view name, Value& value) const {
        if (std::exchange(value, Value{}) != Value{}) names.emplace_back(name);
    }
};

void dropWhatAFriendsMatchIgnores(Options& options) {
    std::vector<std::string> ignored;
    const Dropper drop{ignored};
    options.mode.reset();
    drop("--level", options.overrides.level);
    drop("--blue-level", options.overrides.blueLevel);
    drop("--seed", options.seed);
    if (options.join) {
        drop("--rules", options.overrides.rules);
        drop("--broker", options.broker);
    }
    if (options.broker) drop("--host", options.host);
    if (!ignored.empty())
        options.notes.push_back(
            tr("ignored {options}, which this match with a friend has no use for",
               joined(ignored, ", ")));
}

/// A saved match brings its own set-up.
void dropWhatResumingIgnores(Options& options) {
    std::vector<std::string> ignored;
    const Dropper drop{ignored};
    drop("--mode", options.mode);
    drop("--rules", options.overrides.rules);
    drop("--level", options.overrides.level);
    drop("--blue-level", options.overrides.blueLevel);
    drop("--seed", options.seed);
    drop("--host", options.host);
    drop("--broker", options.broker);
    drop("--join", options.join);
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
    addText(command, "--fleet", "FILE", tr("A placement file for Blue, or for a guest"),
            [&](const std::string& text) { options.fleet = pathNamed(text); });
    addSeedOption(command, options,
                  tr("The same seed and inputs give the same match, for no rank"));
    addOptionalText(
        command, "--resume", "[N]",
        tr("Carry on with the match last played, or with number N of \"battleship saves\""),
        [&](const std::string& text) {
            options.resume = text.empty() ? 1 : wholeNumber("--resume", text, 1, 1'000'000);
        });
    addText(command, "--record", "FILE", tr("Write the finished match to a file"),
            [&](const std::string& text) { options.record = pathNamed(text); });
    addNetworkPlay(command, options);
    addShowOptions(command, options);
    for (const char* own : {"--mission", "--daily"}) {
        for (const char* other : {"--mode", "--level", "--blue-level", "--rules", "--resume",
                                  "--host", "--broker", "--join"})
            command.get_option(own)->excludes(other);
    }
    command.get_option("--mission")->excludes("--daily");
}

void checkMatchOptions(const Options& options) {
    if (!options.resume && options.fleet && options.mode == Mode::ComputerVsComputer) {
        throw CLI::ValidationError(
            tr("--fleet does not go with --mode cvc: the computer always places its own fleet"));
    }
    if (!options.resume && options.playsFriend() &&
        options.mode.value_or(Mode::PlayerVsPlayer) != Mode::PlayerVsPlayer)
        throw CLI::ValidationError(
            tr("--host, --broker and --join are for two people, and need no --mode"));
}

void dropWhatIsIgnored(Options& options) {
    if (options.resume) dropWhatResumingIgnores(options);
    if (options.playsFriend()) dropWhatAFriendsMatchIgnores(options);
    noteLevelsOfPeople(options);
    if (options.daily && (options.seed || options.fleet)) {
        options.seed.reset();
        options.notes.push_back(
            tr("--seed and --fleet are ignored, since a daily hunt is the same for everyone"));
    }
}

}  // namespace battleship
