#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/config/chart_json.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/config/scenario_json.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/log_json.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/stored/proof_json.hpp"
#include "engine/io/stored/stored_values.hpp"
#include "engine/match/answering.hpp"
#include "engine/rules/islands.hpp"

namespace battleship {
namespace {

const std::vector<Named<Origin>> originNames{{"skirmish", Origin::Skirmish},
                                             {"mission", Origin::Mission},
                                             {"daily_hunt", Origin::DailyHunt},
                                             {"network", Origin::Network}};

const std::vector<Named<Forfeit::Cause>> forfeitNames{
    {"not_started", Forfeit::Cause::NotStarted},  {"died", Forfeit::Cause::Died},
    {"too_slow", Forfeit::Cause::TooSlow},        {"flooded", Forfeit::Cause::Flooded},
    {"out_of_step", Forfeit::Cause::OutOfStep},   {"illegal_fleet", Forfeit::Cause::IllegalFleet},
    {"illegal_move", Forfeit::Cause::IllegalMove}};

Json seatJson(const Record& record, Side side) {
    const SeatSetup& seat = record.setup.seats[side];
    Json members{{"fleet", toJson(record.fleets[side])}};
    if (seat.computer)
        members.update({{"level_id", seat.computer->id},
                        {"level", toJson(*seat.computer)},
                        {"habits", toJson(seat.habits)}});
    if (!seat.name.empty()) members["name"] = seat.name;
    if (seat.wins > 0) members["wins_before"] = seat.wins;
    if (seat.remote) members["remote"] = true;
    return members;
}

void readSeat(ObjectReader& entry, SeatSetup& seat, Fleet& fleet, int format) {
    readFleet(entry, "fleet", fleet, format);
    entry.readText("name", seat.name, {0, longestNetworkName});
    entry.readFlag("remote", seat.remote);
    entry.readNumber("wins_before", seat.wins, {0, 1'000'000});
    entry.readObject("level",
                     [&](ObjectReader& level) { readStoredLevel(level, seat.computer.emplace()); });
    if (!seat.computer) return;
    entry.readText("level_id", seat.computer->id, labelLength);
    if (seat.computer->name.empty()) seat.computer->name = seat.computer->id;
    readHabits(entry, "habits", seat.habits, format);
}

/// Gives the rules the islands that were drawn for this match.
void readChart(ObjectReader& file, SharedRules& rules) {
    if (islandsOf(*rules) == 0) return;
    CellSet land;
    file.require("chart", phrase("missing; expected the islands that were drawn"));
    readLand(file, "chart", rules->grid, land);
    if (!file.faultless()) return;
    const auto charted = withIslandsAt(*rules, land);
    if (!charted) return file.addFault("chart", charted.error());
    rules = *charted;
}

void readHuntTerms(ObjectReader& entry, HuntTerms& hunt) {
    readDay(entry, "date", hunt.day);
    entry.readNumber("par", hunt.par, {0, maxGridSide * maxGridSide});
    entry.readFlag("practice", hunt.practice);
}

bool fitsItsOrigin(const Record& record) {
    const Setup& setup = record.setup;
    const auto& [blue, red] = setup.seats;
    const Scenario& scenario = setup.rules->scenario;
    const bool isHunt = setup.origin == Origin::DailyHunt;
    if (isHunt != setup.hunt.has_value() || isHunt != scenario.unopposed) return false;
    if (setup.origin == Origin::Network)
        return record.proof && setup.remoteSide() && !blue.computer && !red.computer &&
               scenario == Scenario{};
    if (record.proof || blue.remote || red.remote) return false;
    // A mission and a hunt are played by a person as Blue, against the computer.
    return setup.isTask() ? setup.challenger() == Side::Blue : scenario == Scenario{};
}

void readStart(ObjectReader& file, Record& record, int format) {
    for (const std::string_view key : {"seed", "rules", "first", "blue", "red", "winner"})
        file.require(key, phrase("missing; expected it in every match record"));
    file.readText("id", record.id, labelLength);
    file.readText("date", record.date, labelLength);
    file.readChoice("origin", record.setup.origin, originNames);
    file.readText("weather", record.setup.weather, labelLength);
    readSeed(file, record.setup.seed);
    file.readFlag("seed_chosen", record.setup.seedChosen);
    Rules rules;
    file.readText("rules_id", rules.id, labelLength);
    rules.name = rules.id;
    file.readObject("rules", [&](ObjectReader& entry) { readStoredRuleSet(entry, rules); });
    file.readObject("scenario", [&](ObjectReader& entry) { readStoredScenario(entry, rules); });
    file.readObject(
        "hunt", [&](ObjectReader& entry) { readHuntTerms(entry, record.setup.hunt.emplace()); });
    record.setup.rules = std::make_shared<const Rules>(rules);
    readProof(file, record);
    if (record.isDrawn()) readChart(file, record.setup.rules);
    file.readChoice("first", record.first, sideNames);
    for (const Side side : bothSides) {
        file.readObject(sideId(side), [&](ObjectReader& entry) {
            readSeat(entry, record.setup.seats[side], record.fleets[side], format);
        });
    }
    file.readFlag("hinted", record.hinted);
    if (!fitsItsOrigin(record))
        file.addFault("origin",
                      phrase("impossible: the rest of the record is of another kind of match"));

    const FirstMove rule = rules.first;
    if (rule != FirstMove::CoinToss && (rule == FirstMove::Blue) != (record.first == Side::Blue))
        file.addFault("first", phrase("impossible: the rules have the other side fire first"));
}

void auditFleets(ObjectReader& file, const Record& record) {
    for (const Side side : bothSides) {
        if (record.fleets[side].empty()) continue;
        if (const Ruling truthful =
                audit(record.setup.rules, record.log, side, record.fleets[side]);
            !truthful)
            file.addFault(std::string(sideId(side)) + ".fleet",
                          phrase("impossible: {cause}", describe(truthful.error())));
    }
}

void readHint(ObjectReader& file, Record& record) {
    std::vector<Cell> cells;
    readCells(file, "hint", record.setup.rules->grid, cells);
    if (cells.empty()) return;
    const Referee now = record.refereeNow();
    if (cells.size() > 1 || !now.seenBy(now.turn()).checkAim(cells.front()))
        file.addFault("hint", phrase("expected one cell that may be fired at, or none"));
    record.hint = {cells.front()};
    file.readObject("hinted_weapon", [&](ObjectReader& entry) {
        readWeaponUse(entry, record.hint->weapon.emplace());
        if (const Ruling legal = now.check(now.turn(), *record.hint->weapon); !legal)
            entry.addFault("", phrase("impossible: {cause}", describe(legal.error())));
    });
}

void readForfeit(ObjectReader& entry, Record& record) {
    Forfeit& forfeit = record.forfeit.emplace();
    entry.readChoice("cause", forfeit.cause, forfeitNames);
    entry.readText("detail", forfeit.detail, {0, Forfeit::longestText});
    entry.readText("asked", forfeit.asked, {0, Forfeit::longestText});
    if (!record.endsInSurrender() || !record.setup.seats[record.log.back().side].isOutsideBot())
        entry.addFault("", phrase("impossible: no outside bot has surrendered"));
}

void readRecord(ObjectReader& file, Record& record, int format) {
    readStart(file, record, format);
    // Only legal fleets can be asked for answers, so they are audited before the log and after it.
    if (file.faultless()) auditFleets(file, record);
    if (!file.faultless()) return file.ignoreTheRest();
    readLog(file, record, format);
    auditFleets(file, record);
    readHint(file, record);
    readNetworkEnding(file, record);
    file.readObject("forfeit", [&](ObjectReader& entry) { readForfeit(entry, record); });

    std::optional<Side> winner;
    file.readChoice("winner", winner, sideOrNobody);
    if (winner != record.winner())
        file.addFault(
            "winner",
            phrase("impossible: the turns do not end that way, so some may have been cut"));
}

}  // namespace

Json toJson(const Forfeit& forfeit) {
    return {{"cause", jsonChoice(forfeit.cause, forfeitNames)},
            {"detail", forfeit.detail},
            {"asked", forfeit.asked}};
}

tl::expected<Record, StoredFault> loadRecord(const std::filesystem::path& file) {
    Record record;
    const auto whole = readStored(
        file, [&](ObjectReader& reader, int format) { readRecord(reader, record, format); });
    if (whole) return record;
    StoredFault fault = whole.error();
    if (fault.malformed)
        fault.message = phrase("{fault} (the record is cut short or damaged)", fault.message);
    return tl::unexpected(fault);
}

Fallible<> saveRecord(const std::filesystem::path& file, const Record& record) {
    Json content{{"id", record.id},
                 {"date", record.date},
                 {"origin", jsonChoice(record.setup.origin, originNames)},
                 {"seed", std::to_string(record.setup.seed)},
                 {"seed_chosen", record.setup.seedChosen},
                 {"rules_id", record.setup.rules->id},
                 {"rules", toJson(*record.setup.rules)},
                 {"first", jsonChoice(record.first, sideNames)},
                 {"blue", seatJson(record, Side::Blue)},
                 {"red", seatJson(record, Side::Red)},
                 {"hinted", record.hinted},
                 {"hint", record.hint ? cellName(record.hint->cell) : ""},
                 {"log", nullptr},
                 {"winner", jsonChoice(record.winner(), sideOrNobody)}};
    for (const Side side : bothSides) {
        const Chart& chart = record.setup.rules->charts[side];
        if (chart.islands > 0 && record.isDrawn()) content["chart"] = landJson(chart.land);
    }
    if (const Scenario& scenario = record.setup.rules->scenario; scenario != Scenario{})
        content["scenario"] = toJson(scenario);
    if (const auto& hunt = record.setup.hunt)
        content["hunt"] = {
            {"date", dayName(hunt->day)}, {"par", hunt->par}, {"practice", hunt->practice}};
    if (!record.setup.weather.empty()) content["weather"] = record.setup.weather;
    if (record.hint && record.hint->weapon) content["hinted_weapon"] = toJson(*record.hint->weapon);
    if (record.forfeit) content["forfeit"] = toJson(*record.forfeit);
    writeNetworkParts(content, record);
    // Last, or it would be copied whenever a key is added.
    content["log"] = jsonList(record.log, [](const Move& move) { return toJson(move); });
    return saveStored(file, std::move(content));
}

}  // namespace battleship
