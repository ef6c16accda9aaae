#include <variant>

#include "engine/io/config/config_entries.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/config/entry_ids.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range thinkingDelayMs{0, 10'000};
constexpr Range callSignLength{1, 12};
constexpr Range flagshipNameLength{0, 24};
constexpr Range dossierLines{0, 2};
constexpr Range dossierLineLength{1, 60};
constexpr Range commandWords{1, 64};
constexpr Range commandWordLength{1, 4096};

/// In the order of `Strategy`.
const std::vector<Named<Strategy>> strategyNames{{"random", RandomFire{}},
                                                 {"row_sweep", RowSweep{}},
                                                 {"hunt_and_target", HuntAndTarget{}},
                                                 {"odds", PlayTheOdds{}},
                                                 {"program", OutsideProgram{}}};

const std::vector<Named<std::optional<Leaning>>> watersNames{
    {"anywhere", std::nullopt},  {"near_land", Leaning::NearLand}, {"rim", Leaning::Rim},
    {"middle", Leaning::Middle}, {"north", Leaning::North},        {"south", Leaning::South},
    {"east", Leaning::East},     {"west", Leaning::West}};

const std::vector<Named<Leaning>> leaningNames = [] {
    std::vector<Named<Leaning>> names{{"column", Leaning::Column}, {"escorts", Leaning::Escorts}};
    for (const auto& [name, waters] : watersNames) {
        if (waters) names.push_back({name, *waters});
    }
    return names;
}();

const std::vector<Named<std::optional<WeaponChoice>>> weaponChoiceNames{
    {"dearest", WeaponChoice::Dearest},
    {"each_in_turn", WeaponChoice::EachInTurn},
    {"best_value", WeaponChoice::BestValue}};

void readParameters(ObjectReader& /*entry*/, RandomFire& /*settings*/) {}

void readParameters(ObjectReader& /*entry*/, RowSweep& /*settings*/) {}

void readParameters(ObjectReader& /*entry*/, OutsideProgram& /*settings*/) {}

void readParameters(ObjectReader& entry, HuntAndTarget& settings) {
    entry.readFlag("lattice", settings.lattice);
    entry.readFlag("skips_gaps", settings.skipsGaps);
    entry.readReal("lapses", settings.lapses, 0, 1);
    entry.readChoice("searches", settings.searches, watersNames);
    entry.readChoice("saves_for", settings.savesFor, weaponChoiceNames);
}

void readParameters(ObjectReader& entry, PlayTheOdds& settings) {
    entry.readFlag("learns", settings.learns);
    entry.readNumber("exact_work", settings.exactWork, {0, 200'000});
    entry.readReal("foresight", settings.foresight, 0, 2);
    entry.readReal("variety", settings.variety, 0, 10);
    entry.readNumber("search_fleets", settings.searchFleets, {0, 200'000});
    entry.readNumber("search_shots", settings.searchShots, {1, 32});
    entry.readReal("rim_bias", settings.rimBias, 0, 3);
    entry.readReal("patience", settings.patience, 0, 1);
}

void readStrategy(ObjectReader& entry, Strategy& strategy) {
    Strategy named = strategy;
    entry.readChoice("strategy", named, strategyNames);
    // Naming the strategy that a level already has keeps its parameters.
    if (named.index() != strategy.index()) strategy = named;
    std::visit([&](auto& settings) { readParameters(entry, settings); }, strategy);
}

template <typename Settings>
Json parametersOf(const Settings& /*settings*/) {
    return Json::object();
}

Json parametersOf(const HuntAndTarget& settings) {
    Json parameters{{"lattice", settings.lattice}, {"skips_gaps", settings.skipsGaps}};
    if (settings.lapses > 0) parameters["lapses"] = settings.lapses;
    if (settings.searches) parameters["searches"] = jsonChoice(settings.searches, watersNames);
    if (settings.savesFor)
        parameters["saves_for"] = jsonChoice(settings.savesFor, weaponChoiceNames);
    return parameters;
}

Json parametersOf(const PlayTheOdds& settings) {
    return {{"learns", settings.learns},
            {"exact_work", settings.exactWork},
            {"foresight", settings.foresight},
            {"variety", settings.variety},
            {"search_fleets", settings.searchFleets},
            {"search_shots", settings.searchShots},
            {"rim_bias", settings.rimBias},
            {"patience", settings.patience}};
}

/// The name becomes part of a path, so it is held to the letters of an id.
void readPictureName(ObjectReader& entry, std::string_view key, std::string& name) {
    entry.readText(key, name, {0, 24});
    if (name.empty() || isUsableId(name)) return;
    entry.addFault(key, phrase("expected a picture's name of letters, digits, _ and - (not first), "
                               "found {name}",
                               inQuotes(name)));
}

void readCommander(ObjectReader& level, std::optional<Commander>& commander) {
    if (level.takeNull("commander")) {
        commander.reset();
        return;
    }
    // The card shows the dossier, which must not hide a description that a later file gives.
    if (commander && level.has("description")) commander->dossier.clear();
    level.readObject("commander", [&](ObjectReader& entry) {
        if (!commander) {
            entry.require("call_sign", phrase("missing; expected one in a new commander"));
            commander = Commander{};
        }
        entry.readText("call_sign", commander->callSign, callSignLength);
        readPictureName(entry, "emblem", commander->emblem);
        readPictureName(entry, "flagship", commander->flagship);
        entry.readText("flagship_name", commander->flagshipName, flagshipNameLength);
        entry.readTexts("dossier", commander->dossier, dossierLines, dossierLineLength);
    });
}

Phrase onlyInOwnConfig() {
    return phrase("a command is run only from ai.json in your own config folder");
}

void readCommand(ObjectReader& entry, Level& level, BotCommands& bots) {
    if (!level.isOutsideBot()) return;
    if (!bots.areAccepted) return entry.refuse("command", onlyInOwnConfig());
    entry.require("command", phrase(R"(missing; expected a list such as ["python3", "mybot.py"])"));
    entry.readTexts("command", bots.byLevel[level.id], commandWords, commandWordLength);
    if (!level.commander)
        level.commander = {.callSign = level.name, .emblem = "automaton", .flagship = "automaton"};
}

void readLevel(ObjectReader& entry, Level& level) {
    readNameAndDescription(entry, level.name, level.description);
    entry.readNumber("thinking_delay_ms", level.thinkingDelayMs, thinkingDelayMs);
    readStrategy(entry, level.strategy);
    readTell(entry, level.tell);
}

/// A player may have used an id before the campaign did. Such an entry has a strategy of its own,
/// and says nothing of what the campaign brought in.
bool isNamesakeOf(const Level& shipped, const ObjectReader& entry) {
    return shipped.metInCampaign && entry.has("strategy") && !entry.has("campaign") &&
           !entry.has("tell");
}

}  // namespace

void readTell(ObjectReader& owner, std::optional<Tell>& tell) {
    if (owner.takeNull("tell")) return tell.reset();
    owner.readObject("tell", [&](ObjectReader& entry) {
        if (!tell) {
            entry.require("hides", phrase("missing; expected one in a new entry"));
            tell.emplace();
        }
        entry.readChoice("hides", tell->leaning, leaningNames);
        entry.readReal("share", tell->share, 0.5, 1);
    });
}

void readStoredLevel(ObjectReader& entry, Level& level) {
    readLevel(entry, level);
    if (entry.has("command")) entry.refuse("command", onlyInOwnConfig());
}

Json toJson(const Level& level) {
    Json entry{{"name", level.name},
               {"description", level.description},
               {"thinking_delay_ms", level.thinkingDelayMs},
               {"strategy", strategyNames[level.strategy.index()].name}};
    entry.update(
        std::visit([](const auto& settings) { return parametersOf(settings); }, level.strategy));
    if (level.tell)
        entry["tell"] = {{"hides", jsonChoice(level.tell->leaning, leaningNames)},
                         {"share", level.tell->share}};
    return entry;
}

void readLevelsFile(ObjectReader& file, Config& config) {
    const std::vector<std::string> knownIds = idsOf(config.levels, &Level::id);
    std::string markedId;
    readEntries(file, knownIds, "strategy", [&](const std::string& id, ObjectReader& entry) {
        Level& level = findOrAdd(config.levels, id);
        if (isNamesakeOf(level, entry)) level = {.id = id, .name = id};
        readLevel(entry, level);
        entry.readFlag("campaign", level.metInCampaign);
        readCommander(entry, level.commander);
        readCommand(entry, level, config.bots);
        readSoleMark(entry, "default", id, markedId,
                     phrase("expected one default, but {other} is too", inQuotes(markedId)));
    });
    if (!markedId.empty()) config.defaultLevelId = markedId;
}

void useBuiltInLevel(Config& config) {
    config.levels = {
        {.id = "expert",
         .name = "Expert",
         .description = "Searches at random, then follows every hit until the ship sinks.",
         .thinkingDelayMs = 250,
         .strategy = HuntAndTarget{}}};
}

}  // namespace battleship
