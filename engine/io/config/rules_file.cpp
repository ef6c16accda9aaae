#include <algorithm>
#include <memory>

#include "engine/io/config/config_files.hpp"
#include "engine/io/config/menu_entries.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "engine/io/text.hpp"

namespace battleship {
namespace {

constexpr Range shipNameLength{1, 20};
constexpr Range fileNameLength{0, 64};

const std::vector<Named<TurnRule>> turnNames{{"one_shot", TurnRule::OneShot},
                                             {"again_after_hit", TurnRule::AgainAfterHit},
                                             {"salvo", TurnRule::Salvo}};
const std::vector<Named<FirstMove>> firstNames{
    {"blue", FirstMove::Blue}, {"red", FirstMove::Red}, {"coin_toss", FirstMove::CoinToss}};
const std::vector<Named<SinksAfter>> sinkingNames{{"every_cell_hit", SinksAfter::EveryCellHit},
                                                  {"one_hit", SinksAfter::OneHit}};

/// A stored match keeps the names that it was played with, whatever is allowed in rules.json since.
enum class Source { RulesFile, StoredMatch };

/// A name is a field of a placement file, and a word of the bot protocol with `_` for a space.
bool isUsableShipName(const std::string& name) {
    const auto isAllowed = [](char32_t character) {
        constexpr std::u32string_view others = U" -.'";
        return isLetter(character) || isDigitOrMark(character) ||
               others.find(character) != std::u32string_view::npos;
    };
    const std::u32string characters = decodeUtf8(name);

    // With a hyphen it is a submarine's name, such as I-15, before it is a cell.
    return isLetter(characters.front()) && !isPlainCell(name) &&
           std::all_of(characters.begin(), characters.end(), isAllowed);
}

/// Stored matches may have ships whose names differ only in the case of other letters.
std::string withSmallAToZ(std::string name) {
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return name;
}

void checkShipName(ObjectReader& entry, const std::string& name,
                   const std::vector<ShipClass>& earlier, Source source) {
    const auto isNamesake = [&](const ShipClass& ship) {
        return withSmallAToZ(ship.name) == withSmallAToZ(name);
    };
    if (source == Source::RulesFile && !isUsableShipName(name)) {
        entry.addFault("name",
                       "expected a letter, then letters, digits, spaces or - . ' and not a cell "
                       "such as D4, found " +
                           inQuotes(name));
    } else if (std::any_of(earlier.begin(), earlier.end(), isNamesake)) {
        entry.addFault("name", inQuotes(name) + " is repeated; expected it once, with a \"count\"");
    }
}

void readShipClass(ObjectReader& entry, std::vector<ShipClass>& fleet, Source source) {
    ShipClass ship;
    int count = 1;
    entry.require("name", "the ship's name");
    entry.require("length", "the ship's length in cells");
    entry.readText("name", ship.name, shipNameLength);
    entry.readNumber("length", ship.length, {1, maxGridSide});
    entry.readNumber("count", count, {1, maxShips});
    if (!ship.name.empty()) checkShipName(entry, ship.name, fleet, source);
    fleet.insert(fleet.end(), count, ship);
}

void readGridAndFleet(ObjectReader& entry, Rules& rules, Source source) {
    readGrid(entry, rules.grid);
    std::vector<ShipClass> fleet;
    entry.readObjects("fleet", {1, maxShips},
                      [&](ObjectReader& ship) { readShipClass(ship, fleet, source); });
    if (!fleet.empty()) rules.fleets = {fleet, fleet};
    entry.readFlag("ships_may_touch", rules.shipsMayTouch);

    // After a fault these are not the values that the player meant, and the verdict would mislead.
    if (!entry.faultless()) return;
    if (const auto reason = whyUnplayable(rules)) entry.addFault("fleet", *reason);
}

void readPlacementFileName(ObjectReader& entry, std::string& name) {
    entry.readText("placement_file", name, fileNameLength);
    if (name.find_first_of("/\\:") != std::string::npos || name == "." || name == "..") {
        entry.addFault("placement_file",
                       "expected a file name with no folder, found " + inQuotes(name));
    }
}

SharedRules& findOrAdd(std::vector<SharedRules>& ruleSets, const std::string& id) {
    for (SharedRules& rules : ruleSets) {
        if (rules->id == id) return rules;
    }
    return ruleSets.emplace_back(std::make_shared<const Rules>(Rules{.id = id, .name = id}));
}

void readRuleSet(ObjectReader& entry, Rules& rules, Source source) {
    readGridAndFleet(entry, rules, source);
    readCard(entry, rules.name, rules.description);
    entry.readChoice("turn", rules.turn, turnNames);
    entry.readChoice("first", rules.first, firstNames);
    entry.readChoice("sinks_after", rules.sinksAfter, sinkingNames);
    entry.readFlag("shows_wrecks", rules.showsWrecks);
    readPlacementFileName(entry, rules.placementFile);
}

}  // namespace

void readRuleSet(ObjectReader& entry, Rules& rules) {
    readRuleSet(entry, rules, Source::StoredMatch);
}

JsonValue json(const Rules& rules) {
    const std::vector<ShipClass>& fleet = rules.fleets.blue;
    std::vector<ShipClass> classes = fleet;
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
    const auto classJson = [&](const ShipClass& ship) {
        return jsonObject({{"name", json(ship.name)},
                           {"length", json(ship.length)},
                           {"count", json(std::count(fleet.begin(), fleet.end(), ship))}});
    };
    return jsonObject({{"name", json(rules.name)},
                       {"description", json(rules.description)},
                       {"grid", json(rules.grid)},
                       {"fleet", jsonList(classes, classJson)},
                       {"turn", jsonChoice(rules.turn, turnNames)},
                       {"first", jsonChoice(rules.first, firstNames)},
                       {"sinks_after", jsonChoice(rules.sinksAfter, sinkingNames)},
                       {"shows_wrecks", json(rules.showsWrecks)},
                       {"ships_may_touch", json(rules.shipsMayTouch)},
                       {"placement_file", json(rules.placementFile)}});
}

void readRulesFile(ObjectReader& file, Config& config) {
    std::vector<std::string> knownIds;
    for (const SharedRules& rules : config.ruleSets) knownIds.push_back(rules->id);
    readEntries(file, knownIds, "fleet", [&](const std::string& id, ObjectReader& entry) {
        SharedRules& stored = findOrAdd(config.ruleSets, id);
        Rules rules = *stored;
        readRuleSet(entry, rules, Source::RulesFile);
        stored = std::make_shared<const Rules>(rules);
    });
}

void useBuiltInRules(Config& config) {
    const std::vector<ShipClass> fleet{
        {"Carrier", 5}, {"Battleship", 4}, {"Cruiser", 3}, {"Destroyer", 3}, {"Submarine", 2}};
    config.ruleSets = {std::make_shared<const Rules>(
        Rules{.id = "pacific",
              .name = "Pacific",
              .description = "The built-in rules: fire again after every hit.",
              .fleets = {fleet, fleet},
              .turn = TurnRule::AgainAfterHit,
              .first = FirstMove::Blue,
              .showsWrecks = true})};
}

}  // namespace battleship
