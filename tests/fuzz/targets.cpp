#include "tests/fuzz/targets.hpp"

#include <sstream>
#include <stdexcept>

#include "engine/io/placement/placement_file.hpp"
#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/placement.hpp"
#include "engine/session/session.hpp"
#include "engine/text/unicode.hpp"
#include "game/terminal/bot.hpp"
#include "game/terminal/typed_cell.hpp"
#include "game/terminal/typed_order.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

void promisePrintable(const std::string& line) {
    promise(!line.empty() && printable(line) == line, "a message is one printable line");
}

const ScratchFolder& fuzzFolder() {
    static const ScratchFolder folder;
    return folder;
}

std::filesystem::path fileOf(std::string_view bytes, const char* name) {
    fuzzFolder().write(name, bytes);
    return fuzzFolder().path() / name;
}

void playAFewTurns(const Record& record) {
    Session session(record);
    for (int turn = 0; turn < 4; ++turn)
        promise(session.step().has_value(), "the computer's moves are legal");
}

void fuzzCoordinates(std::string_view bytes) {
    if (const auto berth = readTypedBerth(bytes, {"Cruiser", 3}, Grid{})) {
        if (!*berth) return promisePrintable(berth->error());
        promise((*berth)->length == 3, "an accepted berth has its ship's length");
    }
    const auto cell = readTypedCell(bytes, Grid{});
    if (!cell) return promisePrintable(cell.error());
    promise(Grid{}.contains(*cell), "an accepted cell is on the grid");
    promise(parseCell(cellName(*cell)) == *cell, "a cell's name reads back");
}

void fuzzOrders(std::string_view bytes) {
    static const auto rules = withIslandsDrawn(shippedRules("task-force"), 1);
    const auto use = readTypedOrder(bytes, *rules, Side::Blue);
    if (!use) return;
    if (!*use) return promisePrintable(use->error().english());
    const Observation seen(rules, Side::Red);
    if (const Ruling legal = seen.checkAim(**use); !legal)
        return promisePrintable(describe(legal.error()).english());
    const auto again = readTypedOrder(typedOrder(seen.weaponOf(**use), **use), *rules, Side::Blue);
    promise(again && *again && seen.targetsOf(**again) == seen.targetsOf(**use),
            "an accepted order reads back");
}

void fuzzPlacement(std::string_view bytes) {
    const std::vector<SharedRules>& ruleSets = shippedConfig().ruleSets;
    const std::filesystem::path file = fileOf(bytes, "fleet.csv");
    for (const SharedRules& rules : {shippedRules("pacific"), shippedRules("sea-battle")}) {
        const auto fleet = readPlacementFile(file, *rules, Side::Blue, ruleSets);
        if (!fleet) {
            for (const Fault& fault : fleet.error()) promisePrintable(fault.located().english());
            continue;
        }
        promise(checkFleet(*rules, Side::Blue, *fleet).has_value(), "an accepted fleet is legal");
        const auto again = readPlacementFile(fileOf(placementText(*fleet), "exported.csv"), *rules,
                                             Side::Blue, {});
        promise(again && *again == *fleet, "an exported fleet reads back");
    }
}

void fuzzCampaign(std::string_view bytes) {
    const ScratchFolder own;
    own.write("campaign.json", bytes);
    const auto [config, faults] = loadConfig(shippedFolders(own.path()));
    for (const Fault& fault : faults) promisePrintable(fault.located().english());
    for (const Mission& mission : config.campaign.missions) {
        Setup setup = mission.setup(*config.findLevel(mission.commander), 1);
        setup.seats.blue.computer = Level{};
        playAFewTurns(Record::of(setup));
    }
}

/// The same bytes stand for each of the four files. At most one can make sense of them.
void fuzzConfig(std::string_view bytes) {
    for (const char* name : {"rules.json", "ai.json", "messages.json", "weather.json"})
        fileOf(bytes, name);
    const auto [config, faults] = loadConfig({.shippedConfig = fuzzFolder().path()});
    for (const Fault& fault : faults) promisePrintable(fault.located().english());
    playAFewTurns(
        Record::of({config.ruleSets.back(), {{config.levels.front()}, {config.levels.back()}}, 1}));
    Config withCustom = config;
    fileOf(bytes, "custom-rules.json");
    const auto custom = loadCustomRules({.playerConfig = fuzzFolder().path()}, withCustom);
    if (!custom) return promisePrintable(custom.error().english());
    playAFewTurns(Record::of({withCustom.ruleSets.back(), {{Level{}}, {Level{}}}, 1}));
}

void fuzzRecord(std::string_view bytes) {
    const auto record = loadRecord(fileOf(bytes, "match.json"));
    if (!record) return promisePrintable(record.error().message.english());
    const std::filesystem::path copy = fuzzFolder().path() / "copy.json";
    promise(saveRecord(copy, *record).has_value(), "a record can be saved");
    const auto again = loadRecord(copy);
    promise(again && again->log == record->log && again->winner() == record->winner(),
            "a saved record reads back");
    playAFewTurns(*record);
}

/// The same options on a sea so small that even the top level answers at once.
SharedRules inMiniature(Rules rules) {
    rules.grid = {minGridSide, minGridSide};
    rules.fleets.blue = {{"Cruiser", 3}, {"Destroyer", 2}, {"Patrol Boat", 1}};
    rules.fleets.red = rules.fleets.blue;
    for (const Side side : bothSides) {
        for (Weapon& weapon : rules.weapons[side]) weapon.ship = "Cruiser";
    }
    return std::make_shared<const Rules>(std::move(rules));
}

/// The first byte chooses the rule set and the level.
void fuzzBot(std::string_view bytes) {
    if (bytes.empty()) return;
    const Config& config = shippedConfig();
    const std::size_t choice = static_cast<unsigned char>(bytes.front());
    Level level = config.levels[choice / config.ruleSets.size() % config.levels.size()];
    if (auto* odds = std::get_if<PlayTheOdds>(&level.strategy)) odds->searchFleets = 20;
    Bot bot(level, inMiniature(*config.ruleSets[choice % config.ruleSets.size()]), 1);
    std::istringstream lines{std::string(bytes.substr(1))};

    for (std::string line; std::getline(lines, line);) {
        const auto answer = bot.reply(line);
        if (!answer) return;
        promisePrintable(*answer);
    }
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"coordinates", fuzzCoordinates},
                                                           {"orders", fuzzOrders},
                                                           {"placement", fuzzPlacement},
                                                           {"campaign", fuzzCampaign},
                                                           {"config", fuzzConfig},
                                                           {"record", fuzzRecord},
                                                           {"bot", fuzzBot}};
    return targets;
}

}  // namespace battleship
