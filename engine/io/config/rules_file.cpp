#include <algorithm>
#include <array>
#include <memory>

#include "engine/io/config/chart_json.hpp"
#include "engine/io/config/config_entries.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/config/entry_ids.hpp"
#include "engine/io/config/weapons_json.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range fileNameLength{0, 64};

const std::vector<Named<TurnRule>> turnNames{{"one_shot", TurnRule::OneShot},
                                             {"again_after_hit", TurnRule::AgainAfterHit},
                                             {"salvo", TurnRule::Salvo}};
const std::vector<Named<FirstMove>> firstNames{
    {"blue", FirstMove::Blue}, {"red", FirstMove::Red}, {"coin_toss", FirstMove::CoinToss}};
const std::vector<Named<SinksAfter>> sinkingNames{{"every_cell_hit", SinksAfter::EveryCellHit},
                                                  {"one_hit", SinksAfter::OneHit}};

const std::vector<Named<Hull>> hullNames = [] {
    std::vector<Named<Hull>> names;
    names.reserve(hullIds.size());
    for (const std::string_view id : hullIds)
        names.push_back({std::string(id), static_cast<Hull>(names.size())});
    return names;
}();

/// A stored match keeps the names that it was played with, whatever is allowed in rules.json since.
enum class Source { RulesFile, StoredMatch };

/// An id is a field of a placement file, and a word of the bot protocol with `_` for a space.
bool isUsableShipId(const std::string& name) {
    const auto isAllowed = [](char32_t character) {
        constexpr std::u32string_view others = U" -.'";
        return isLetter(character) || isDigitOrMark(character) ||
               others.find(character) != std::u32string_view::npos;
    };
    const std::u32string characters = decodeUtf8(name);

    // With a hyphen it is a submarine's name, such as I-15, before it is a cell.
    return isLetter(characters.front()) && !isPlainCell(name) &&
           std::ranges::all_of(characters, isAllowed);
}

/// Stored matches may have ships whose ids differ only in the case of other letters.
std::string withSmallAToZ(std::string name) {
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return name;
}

/// `key` is the one that the id came from.
void checkShipId(ObjectReader& entry, std::string_view key, const std::string& id,
                 const std::vector<ShipClass>& earlier, Source source) {
    const auto isNamesake = [&](const ShipClass& ship) {
        return withSmallAToZ(ship.id) == withSmallAToZ(id);
    };
    if (source == Source::RulesFile && !isUsableShipId(id)) {
        entry.addFault(key, phrase("expected a letter, then letters, digits, spaces or - . ' and "
                                   "not a cell such as D4, found {name}",
                                   inQuotes(id)));
    } else if (std::ranges::any_of(earlier, isNamesake)) {
        entry.addFault(
            key, phrase("{name} is repeated; expected it once, with a \"count\"", inQuotes(id)));
    }
}

void readShipClass(ObjectReader& entry, std::vector<ShipClass>& fleet, Source source) {
    std::string name;
    int count = 1;
    entry.require("name", phrase("missing; expected the ship's name"));
    entry.require("length", phrase("missing; expected the ship's length in cells"));
    // The name is the id too, unless one is given.
    entry.readText("name", name, shipIdLength);
    ShipClass ship{name};
    entry.readNumber("length", ship.length, {1, maxGridSide});
    entry.readNumber("count", count, {1, maxShips});
    entry.readText("id", ship.id, shipIdLength);
    entry.readChoice("hull", ship.hull, hullNames);
    if (!ship.id.empty())
        checkShipId(entry, entry.has("id") ? "id" : "name", ship.id, fleet, source);
    fleet.insert(fleet.end(), count, ship);
}

void readShipClasses(ObjectReader& entry, std::vector<ShipClass>& target, Source source) {
    std::vector<ShipClass> fleet;
    entry.readObjects("fleet", {1, maxShips},
                      [&](ObjectReader& ship) { readShipClass(ship, fleet, source); });
    if (!fleet.empty()) target = fleet;
}

void readOceansAndFleets(ObjectReader& entry, Rules& rules, Source source,
                         const std::vector<Weapon>& catalogue) {
    readGrid(entry, rules.grid);
    readShipClasses(entry, rules.fleets.blue, source);
    if (entry.has("fleet")) rules.fleets.red = rules.fleets.blue;
    readCharts(entry, rules);
    WeaponsReader weapons(entry, rules, catalogue);
    for (const Side side : bothSides) {
        entry.readObject(sideId(side), [&](ObjectReader& own) {
            readShipClasses(own, rules.fleets[side], source);
            readOwnChart(own, rules.grid, rules.charts[side]);
            weapons.readOwn(own, side);
        });
    }
    weapons.finish();
    entry.readFlag("ships_may_touch", rules.shipsMayTouch);
    // After a fault these are not the values that the player meant, and the verdict would mislead.
    if (!entry.faultless()) return;
    if (const auto playable = checkPlayable(rules); !playable)
        entry.addFault("fleet", playable.error());
}

Json shipClassesJson(const std::vector<ShipClass>& fleet) {
    std::vector<ShipClass> classes = fleet;
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
    return jsonList(classes, [&](const ShipClass& ship) {
        return Json{{"id", ship.id},
                    {"name", ship.name},
                    {"hull", jsonChoice(ship.hull, hullNames)},
                    {"length", ship.length},
                    {"count", std::ranges::count(fleet, ship)}};
    });
}

void readPlacementFileName(ObjectReader& entry, std::string& name) {
    entry.readText("placement_file", name, fileNameLength);
    if (name.find_first_of("/\\:") != std::string::npos || name == "." || name == "..") {
        entry.addFault("placement_file",
                       phrase("expected a file name with no folder, found {name}", inQuotes(name)));
    }
}

SharedRules& findOrAddRules(std::vector<SharedRules>& ruleSets, const std::string& id) {
    for (SharedRules& rules : ruleSets) {
        if (rules->id == id) return rules;
    }
    return ruleSets.emplace_back(std::make_shared<const Rules>(Rules{.id = id, .name = id}));
}

/// A player may have used an id before it was shipped. Such an entry has a fleet of its own, and
/// says nothing of what the shipped rule set brought in.
bool isNamesakeOf(const Rules& shipped, const ObjectReader& entry) {
    const auto isGiven = [&](const char* key) { return entry.has(key); };
    return shipped.hasWeapons() && entry.has("fleet") &&
           std::ranges::none_of(std::array{"islands", "land", "supply", "weapons"}, isGiven);
}

void readRuleSet(ObjectReader& entry, Rules& rules, Source source,
                 const std::vector<Weapon>& catalogue = {}) {
    readOceansAndFleets(entry, rules, source, catalogue);
    readNameAndDescription(entry, rules.name, rules.description);
    entry.readChoice("turn", rules.turn, turnNames);
    entry.readChoice("first", rules.first, firstNames);
    entry.readChoice("sinks_after", rules.sinksAfter, sinkingNames);
    entry.readFlag("shows_wrecks", rules.showsWrecks);
    readPlacementFileName(entry, rules.placementFile);
}

}  // namespace

void readStoredRuleSet(ObjectReader& entry, Rules& rules) {
    readRuleSet(entry, rules, Source::StoredMatch);
}

void readNewRuleSet(ObjectReader& entry, Rules& rules, const std::vector<Weapon>& catalogue) {
    readRuleSet(entry, rules, Source::RulesFile, catalogue);
}

Json toJson(const Rules& rules) {
    Json entry{{"name", rules.name},
               {"description", rules.description},
               {"grid", toJson(rules.grid)},
               {"fleet", shipClassesJson(rules.fleets.blue)},
               {"turn", jsonChoice(rules.turn, turnNames)},
               {"first", jsonChoice(rules.first, firstNames)},
               {"sinks_after", jsonChoice(rules.sinksAfter, sinkingNames)},
               {"shows_wrecks", rules.showsWrecks},
               {"ships_may_touch", rules.shipsMayTouch},
               {"placement_file", rules.placementFile}};
    if (rules.fleets.red != rules.fleets.blue)
        entry["red"]["fleet"] = shipClassesJson(rules.fleets.red);
    writeCharts(entry, rules);
    writeWeapons(entry, rules);
    return entry;
}

void readRulesFile(ObjectReader& file, Config& config) {
    const std::vector<std::string> knownIds = idsOf(config.ruleSets, &Rules::id);
    readEntries(file, knownIds, "fleet", [&](const std::string& id, ObjectReader& entry) {
        SharedRules& stored = findOrAddRules(config.ruleSets, id);
        Rules rules = isNamesakeOf(*stored, entry) ? Rules{.id = id, .name = id} : *stored;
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
              .description = "Hit a ship and you fire again. Blue opens the battle.",
              .fleets = {fleet, fleet},
              .turn = TurnRule::AgainAfterHit,
              .first = FirstMove::Blue,
              .showsWrecks = true})};
}

}  // namespace battleship
