#include "engine/io/config/scenario_json.hpp"

#include <algorithm>

#include "engine/campaign/progress.hpp"
#include "engine/io/config/chart_json.hpp"
#include "engine/io/config/weapons_json.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range turnCount{1, maxGridSide* maxGridSide};
/// The first star is for the win.
constexpr int extrasInAMission = starsInAMission - 1;

void checkShipNamed(ObjectReader& entry, std::string_view key, const std::string& id,
                    const std::vector<ShipClass>& fleet) {
    if (id.empty() || std::ranges::count(fleet, id, &ShipClass::id) > 0) return;
    entry.addFault(key, noSuchShip(id, fleet));
}

Objective readObjective(ObjectReader& entry) {
    Objective objective;
    entry.readText("sink", objective.sink, shipIdLength);
    objective.sinkAll = objective.sink == "all";
    if (objective.sinkAll) objective.sink.clear();
    entry.readNumber("last", objective.last, turnCount);
    entry.readText("protect", objective.protect, shipIdLength);
    entry.readNumber("within", objective.within, turnCount);
    if (entry.has("lose_at_most"))
        entry.readNumber("lose_at_most", objective.loseAtMost.emplace(), {0, maxShips - 1});
    entry.readFlag("no_weapon", objective.noWeapon);
    if (objective.within > 0 && objective.last >= objective.within)
        entry.addFault("within", phrase("expected more turns than those of \"last\""));
    return objective;
}

/// The ships that a scenario names must be checked again whenever a later file changes a fleet.
void checkScenario(ObjectReader& entry, const Rules& rules) {
    const auto check = [&](const Objective& objective, const std::string& key) {
        checkShipNamed(entry, key + ".sink", objective.sink, rules.fleets.red);
        checkShipNamed(entry, key + ".protect", objective.protect, rules.fleets.blue);
    };
    const Scenario& scenario = rules.scenario;
    check(scenario.objective, "objective");
    for (std::size_t place = 0; place < scenario.extras.size(); ++place) {
        const std::string key = "stars[" + std::to_string(place) + ']';
        check(scenario.extras[place], key);
        if (scenario.extras[place] == Objective{})
            entry.addFault(key, phrase("expected something more to do than the win"));
    }
    for (const std::string& id : scenario.scouting.contacts)
        checkShipNamed(entry, "scouting.contacts", id, rules.fleets.red);
    for (const std::string& id : scenario.scouting.hits) {
        checkShipNamed(entry, "scouting.hits", id, rules.fleets.red);
        if (entry.faultless() &&
            (rules.sinksAfter == SinksAfter::OneHit || rules.classOf(Side::Red, id).length == 1))
            entry.addFault("scouting.hits", phrase("one hit would sink {ship}", inQuotes(id)));
    }
}

Json objectiveJson(const Objective& objective) {
    Json entry = Json::object();
    if (objective.sinkAll) entry["sink"] = "all";
    if (!objective.sink.empty()) entry["sink"] = objective.sink;
    if (objective.last > 0) entry["last"] = objective.last;
    if (!objective.protect.empty()) entry["protect"] = objective.protect;
    if (objective.within > 0) entry["within"] = objective.within;
    if (objective.loseAtMost) entry["lose_at_most"] = *objective.loseAtMost;
    if (objective.noWeapon) entry["no_weapon"] = true;
    return entry;
}

/// Whether it is true is for the audit.
void readReport(ObjectReader& entry, const Rules& rules, ScoutReport& report) {
    CellSet closed = rules.landOf(Side::Red);
    entry.readObjects("shots", {0, rules.grid.area()}, [&](ObjectReader& reported) {
        Shot& shot = report.shots.emplace_back();
        bool hit = false;
        readCell(reported, "cell", shot.cell);
        reported.readFlag("hit", hit);
        shot.outcome = hit ? Outcome::Hit : Outcome::Miss;
        if (!rules.grid.contains(shot.cell) || closed.contains(shot.cell))
            reported.addFault("cell", phrase("expected a cell that may be fired at"));
        closed.insert(shot.cell);
    });
    entry.readObjects("contacts", {0, maxShips}, [&](ObjectReader& contact) {
        readLand(contact, "cells", rules.grid, report.contacts.emplace_back());
        if ((report.contacts.back() - closed).empty())
            contact.addFault("cells", phrase("expected a cell that may be fired at"));
    });
}

}  // namespace

void readScenario(ObjectReader& entry, Rules& rules) {
    Scenario& scenario = rules.scenario;
    entry.readObject("objective", [&](ObjectReader& objective) {
        scenario.objective = readObjective(objective);
    });
    if (entry.has("stars")) scenario.extras.clear();
    entry.readObjects("stars", {extrasInAMission, extrasInAMission},
                      [&](ObjectReader& star) { scenario.extras.push_back(readObjective(star)); });
    entry.readObject("scouting", [&](ObjectReader& scouts) {
        scenario.scouting = {};
        scouts.readTexts("hits", scenario.scouting.hits, {0, maxShips}, shipIdLength);
        scouts.readTexts("contacts", scenario.scouting.contacts, {0, maxShips}, shipIdLength);
        scouts.readNumber("misses", scenario.scouting.misses, {0, rules.grid.area()});
    });
    if (entry.faultless()) checkScenario(entry, rules);
}

void readStoredScenario(ObjectReader& entry, Rules& rules) {
    readScenario(entry, rules);
    entry.readFlag("unopposed", rules.scenario.unopposed);
    entry.readObject(
        "report", [&](ObjectReader& report) { readReport(report, rules, rules.scenario.report); });
}

Json toJson(const Scenario& scenario) {
    Json entry{{"objective", objectiveJson(scenario.objective)}};
    if (!scenario.extras.empty()) entry["stars"] = jsonList(scenario.extras, objectiveJson);
    if (scenario.unopposed) entry["unopposed"] = true;
    if (scenario.scouting == Scouting{}) return entry;
    entry["scouting"] = {{"hits", scenario.scouting.hits},
                         {"contacts", scenario.scouting.contacts},
                         {"misses", scenario.scouting.misses}};
    entry["report"]["shots"] = jsonList(scenario.report.shots, [](const Shot& shot) {
        return Json{{"cell", cellName(shot.cell)}, {"hit", shot.struck()}};
    });
    entry["report"]["contacts"] = jsonList(scenario.report.contacts, [](const CellSet& cells) {
        return Json{{"cells", landJson(cells)}};
    });
    return entry;
}

}  // namespace battleship
