#include "engine/io/config/weapons_json.hpp"

#include <algorithm>
#include <string>

#include "engine/io/config/config_entries.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range supplyAmount{0, 99};

const std::vector<Named<Weapon::Kind>> kindNames{{"strike", Weapon::Kind::Strike},
                                                 {"scan", Weapon::Kind::Scan},
                                                 {"torpedo", Weapon::Kind::Torpedo}};

/// An id is typed at the same prompt as cells and commands, and is followed by a cell.
bool isUsableWeaponId(const std::string& id) {
    static const std::vector<std::string> commands{
        "grids", "help", "hint", "mute", "quit", "say", "surrender", "undo", "unmute", "weapons"};
    return isUsableId(id) && isLetter(id.front()) && id.size() > 1 && !parseCell(id) &&
           !parseCell(id + '1') && std::ranges::count(commands, lowerCase(id)) == 0;
}

void readSupply(ObjectReader& entry, SupplyRules& supply) {
    entry.readNumber("most", supply.most, {1, supplyAmount.high});
    entry.readNumber("start", supply.start, {0, supply.most});
    entry.readNumber("second_start", supply.secondStart, {0, supply.most});
    entry.readNumber("per_turn", supply.perTurn, supplyAmount);
    entry.readNumber("per_hit_taken", supply.perHitTaken, supplyAmount);
}

Fallible<std::vector<Cell>> patternIn(const std::vector<std::string>& rows) {
    const Cell size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    std::vector<Cell> cells;
    for (int y = 0; y < size.y; ++y) {
        if (rows[y].find_first_not_of("#.") != std::string::npos)
            return failure("expected only # for a cell and . for a gap, found {row}",
                           inQuotes(rows[y]));
        if (std::ssize(rows[y]) != size.x)
            return failure("expected rows of one length, found {first} and {other}",
                           inQuotes(rows.front()), inQuotes(rows[y]));
        for (int x = 0; x < size.x; ++x) {
            if (rows[y][x] == '#') cells.push_back({x - size.x / 2, y - size.y / 2});
        }
    }
    if (size.x % 2 == 0 || size.y % 2 == 0)
        return failure("expected odd sides, so that it has a middle cell, found {width}x{height}",
                       size.x, size.y);
    if (cells.empty()) return failure("expected at least one #");
    return cells;
}

void readPattern(ObjectReader& entry, Weapon& weapon) {
    std::vector<std::string> rows;
    entry.readTexts("pattern", rows, {1, maxPatternSide}, {1, maxPatternSide});
    if (weapon.kind == Weapon::Kind::Torpedo) {
        if (entry.has("pattern"))
            entry.addFault("pattern",
                           phrase("a torpedo runs along a row or a column, and has no pattern"));
        weapon.pattern.clear();
    } else if (rows.empty()) {
        if (weapon.pattern.empty() && entry.faultless())
            entry.addFault("pattern", phrase("missing; expected rows such as [\"###\"]"));
    } else if (const auto pattern = patternIn(rows)) {
        weapon.pattern = *pattern;
    } else {
        entry.addFault("pattern", pattern.error());
    }
}

/// It starts from the one of that id among the `known`, if there is one.
Weapon readWeapon(ObjectReader& entry, const std::string& id, const std::vector<Weapon>& known) {
    const auto earlier = std::ranges::find(known, id, &Weapon::id);
    Weapon weapon{id, capitalised(id)};
    std::ranges::replace_if(
        weapon.name, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    if (earlier != known.end()) {
        weapon = *earlier;
    } else {
        for (const std::string_view key : {"ship", "kind", "cost"})
            entry.require(key, phrase("missing; expected one in a new entry"));
    }
    entry.readText("name", weapon.name, {1, 24});
    entry.readText("ship", weapon.ship, shipIdLength);
    entry.readChoice("kind", weapon.kind, kindNames);
    entry.readNumber("cost", weapon.cost, supplyAmount);
    readPattern(entry, weapon);
    return weapon;
}

/// Each entry changes or joins the `weapons`, and a null one takes its weapon away.
void readWeapons(ObjectReader& entries, std::vector<Weapon>& weapons,
                 const std::vector<Weapon>& known) {
    for (const std::string& id : entries.keys()) {
        const auto same = std::ranges::find(
            weapons, lowerCase(id), [](const Weapon& weapon) { return lowerCase(weapon.id); });
        if (!isUsableWeaponId(id)) {
            entries.refuse(id,
                           phrase("expected an id of 2 to 24 letters, digits, _ and - that starts "
                                  "with a letter and is not a cell or a command, found {id}",
                                  inQuotes(id)));
        } else if (same != weapons.end() && same->id != id) {
            entries.refuse(id, phrase("{id} would be typed the same as {other}", inQuotes(id),
                                      inQuotes(same->id)));
        } else if (entries.takeNull(id)) {
            if (same != weapons.end()) weapons.erase(same);
        } else if (same == weapons.end() && std::ssize(weapons) == maxWeapons) {
            entries.refuse(id, phrase("no room for {id}; expected at most {most} entries in all",
                                      inQuotes(id), maxWeapons));
        } else {
            entries.readObject(id, [&](ObjectReader& entry) {
                const Weapon weapon = readWeapon(entry, id, known);
                if (same == weapons.end()) {
                    weapons.push_back(weapon);
                } else {
                    *same = weapon;
                }
            });
        }
    }
}

/// By her id, or else by her id or name in any case.
const ShipClass* shipCarrying(const Weapon& weapon, const std::vector<ShipClass>& fleet) {
    const ShipClass* alike = nullptr;
    for (const ShipClass& ship : fleet) {
        if (ship.id == weapon.ship) return &ship;
        if (caseFolded(ship.id) == caseFolded(weapon.ship) ||
            caseFolded(ship.name) == caseFolded(weapon.ship))
            alike = &ship;
    }
    return alike;
}

Json weaponsJson(const std::vector<Weapon>& weapons) {
    Json entries = Json::object();
    for (const Weapon& weapon : weapons) {
        entries[weapon.id] = {{"name", weapon.name},
                              {"ship", weapon.ship},
                              {"kind", jsonChoice(weapon.kind, kindNames)},
                              {"cost", weapon.cost}};
        if (!weapon.pattern.empty()) entries[weapon.id]["pattern"] = patternRows(weapon);
    }
    return entries;
}

}  // namespace

Phrase noSuchShip(const std::string& id, const std::vector<ShipClass>& fleet) {
    std::vector<std::string> ids;
    for (const ShipClass& ship : fleet) {
        if (ids.empty() || ids.back() != ship.id) ids.push_back(ship.id);
    }
    return phrase("expected {choices}, found {value}", listOfChoices(ids), inQuotes(id));
}

WeaponsReader::WeaponsReader(ObjectReader& entry, Rules& rules,
                             const std::vector<Weapon>& catalogue)
    : entry_(entry), rules_(rules), shared_(rules.weapons.blue), known_(shared_) {
    known_.insert(known_.end(), catalogue.begin(), catalogue.end());
    // A later file that says nothing of weapons must not give Blue's to Red.
    if (!catalogue.empty() && rules.weapons.blue != rules.weapons.red && !entry.has("weapons"))
        own_ = {rules.weapons.blue, rules.weapons.red};
    entry.readObject("supply", [&](ObjectReader& supply) { readSupply(supply, rules.supply); });
    entry.readObject("weapons",
                     [&](ObjectReader& entries) { readWeapons(entries, shared_, known_); });
    known_ = shared_;
    known_.insert(known_.end(), catalogue.begin(), catalogue.end());
}

void WeaponsReader::readOwn(ObjectReader& own, Side side) {
    own.readObject("weapons", [&](ObjectReader& entries) {
        readWeapons(entries, own_[side].emplace(), known_);
    });
}

void WeaponsReader::finish() {
    for (const Side side : bothSides) {
        // A fault in a shared weapon is told once, and not for each side.
        if (!entry_.faultless()) return;
        const std::string path = own_[side] ? std::string(sideId(side)) + ".weapons." : "weapons.";
        rules_.weapons[side].clear();
        for (Weapon weapon : own_[side].value_or(shared_)) {
            if (weapon.cost > rules_.supply.most)
                entry_.addFault(
                    path + weapon.id + ".cost",
                    phrase("{cost} could never be paid, since a side holds {most} supply at most",
                           weapon.cost, rules_.supply.most));
            if (const ShipClass* ship = shipCarrying(weapon, rules_.fleets[side])) {
                weapon.ship = ship->id;
                rules_.weapons[side].push_back(weapon);
            } else if (own_[side] ||
                       shipCarrying(weapon, rules_.fleets[opponent(side)]) == nullptr) {
                entry_.addFault(path + weapon.id + ".ship",
                                noSuchShip(weapon.ship, rules_.fleets[side]));
            }
        }
    }
}

void writeWeapons(Json& entry, const Rules& rules) {
    if (const SupplyRules& supply = rules.supply; rules.hasWeapons() || supply != SupplyRules{})
        entry["supply"] = {{"start", supply.start},
                           {"second_start", supply.secondStart},
                           {"per_turn", supply.perTurn},
                           {"per_hit_taken", supply.perHitTaken},
                           {"most", supply.most}};
    if (!rules.hasWeapons()) return;
    if (rules.weapons.blue == rules.weapons.red) {
        entry["weapons"] = weaponsJson(rules.weapons.blue);
        return;
    }
    for (const Side side : bothSides)
        entry[std::string(sideId(side))]["weapons"] = weaponsJson(rules.weapons[side]);
}

}  // namespace battleship
