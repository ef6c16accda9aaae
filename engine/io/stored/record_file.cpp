#include "engine/io/stored/record_file.hpp"

#include <charconv>

#include <fmt/format.h>

#include "engine/io/config/config_files.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/stored/habits_file.hpp"
#include "engine/io/text.hpp"

namespace battleship {
namespace {

constexpr int recordFormat = 2;
constexpr int mostTurns = 2 * maxGridSide * maxGridSide;
constexpr Range labelLength{0, 64};

const std::vector<Named<Side>> sideNames{{"blue", Side::Blue}, {"red", Side::Red}};
const std::vector<Named<std::optional<Side>>> sideOrNobody{
    {"nobody", std::nullopt}, {"blue", Side::Blue}, {"red", Side::Red}};

std::string answersOf(const TurnReport& report) {
    std::string answers;
    for (const Shot& shot : report.shots) {
        if (!answers.empty()) answers += ", ";
        answers += shot.sunk ? fmt::format("sunk {}", shot.sunk->name)
                             : std::string(shot.struck() ? "hit" : "miss");
    }
    return answers;
}

JsonValue seatJson(const Record& record, Side side) {
    const Seat& seat = record.setup.seats[side];
    JsonValue::Object members{{"fleet", json(record.fleets[side])}};
    if (seat.computer)
        members.insert(members.end(), {{"level_id", json(seat.computer->id)},
                                       {"level", json(*seat.computer)},
                                       {"habits", json(seat.habits)}});
    return jsonObject(members);
}

void readSeat(ObjectReader& entry, Seat& seat, Fleet& fleet) {
    readFleet(entry, "fleet", fleet);
    entry.readObject("level",
                     [&](ObjectReader& level) { readLevel(level, seat.computer.emplace()); });
    if (!seat.computer) return;
    entry.readText("level_id", seat.computer->id, labelLength);
    readHabits(entry, "habits", seat.habits);
}

void readSeed(ObjectReader& file, Seed& seed) {
    std::string digits = "0";
    file.readText("seed", digits, {1, 20});
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error != std::errc() || end != digits.data() + digits.size())
        file.addFault("seed", "expected a whole number in quotes, found " + inQuotes(digits));
}

void readStart(ObjectReader& file, Record& record) {
    for (const std::string_view key : {"seed", "rules", "first", "blue", "red", "turns", "winner"})
        file.require(key, "it in every match record");
    file.readText("id", record.id, labelLength);
    file.readText("date", record.date, labelLength);
    readSeed(file, record.setup.seed);
    file.readFlag("seed_chosen", record.setup.seedChosen);
    Rules rules;
    file.readText("rules_id", rules.id, labelLength);
    file.readObject("rules", [&](ObjectReader& entry) { readRuleSet(entry, rules); });
    record.setup.rules = std::make_shared<const Rules>(rules);
    file.readChoice("first", record.first, sideNames);
    for (const auto& [name, side] : sideNames) {
        file.readObject(name, [&, seated = side](ObjectReader& entry) {
            readSeat(entry, record.setup.seats[seated], record.fleets[seated]);
        });
    }
    file.readFlag("hinted", record.hinted);
    file.readChoice("surrendered", record.surrendered, sideOrNobody);
}

void replayDeployment(ObjectReader& file, const Record& record, Match& match) {
    const FirstMove rule = record.setup.rules->first;
    if (rule != FirstMove::CoinToss && (rule == FirstMove::Blue) != (record.first == Side::Blue))
        file.addFault("first", "impossible: the rules have the other side fire first");
    for (const auto& [name, side] : sideNames) {
        const auto refusal =
            record.fleets[side].empty() ? std::nullopt : match.deploy(side, record.fleets[side]);
        if (refusal) file.addFault(name + ".fleet", "impossible: " + describe(*refusal));
    }
}

void replayTurn(ObjectReader& entry, Record& record, Match& match) {
    Side side = match.turn();
    std::vector<Cell> cells;
    std::string answers;
    entry.readChoice("by", side, sideNames);
    readCells(entry, "at", {maxGridSide, maxGridSide}, cells);
    entry.readText("answers", answers, {1, 400});
    const auto report = match.fire(side, cells);
    if (!report) {
        entry.addFault("", "impossible: " + describe(report.error()));
    } else if (answersOf(*report) != answers) {
        entry.addFault("", fmt::format("impossible: the fleet answers {}, not {}",
                                       inQuotes(answersOf(*report)), inQuotes(answers)));
    } else {
        record.turns.push_back(*report);
    }
}

void readHint(ObjectReader& file, Record& record, const Match& match) {
    std::vector<Cell> cells;
    readCells(file, "hint", match.rules().grid, cells);
    if (cells.empty()) return;
    if (cells.size() > 1 || match.seenBy(match.turn()).checkAim(cells.front()))
        file.addFault("hint", "expected one cell that may be fired at, or none");
    record.hint = cells.front();
}

void readRecord(ObjectReader& file, Record& record) {
    readStart(file, record);
    if (!file.faultless()) {
        file.ignoreTheRest();
        return;
    }
    Match match(record.setup.rules, record.first);
    replayDeployment(file, record, match);
    file.readObjects("turns", {0, mostTurns},
                     [&](ObjectReader& entry) { replayTurn(entry, record, match); });
    readHint(file, record, match);
    if (record.surrendered && match.surrender(*record.surrendered))
        file.addFault("surrendered", "impossible: there was no battle left to give up");
    std::optional<Side> winner;
    file.readChoice("winner", winner, sideOrNobody);
    if (winner != match.winner())
        file.addFault("winner",
                      "impossible: the turns do not end that way, so some may have been cut");
}

}  // namespace

Result<Record, StoredFault> loadRecord(const std::filesystem::path& file) {
    Record record;
    auto fault =
        readFormat(file, recordFormat, [&](ObjectReader& reader) { readRecord(reader, record); });
    if (!fault) return record;
    if (fault->message.find(notValidJson) != std::string::npos)
        fault->message += " (the record is cut short or damaged)";
    return *fault;
}

std::optional<std::string> saveRecord(const std::filesystem::path& file, const Record& record) {
    const auto turnJson = [](const TurnReport& report) {
        return jsonObject({{"by", jsonChoice(report.shooter, sideNames)},
                           {"at", json(cellNames(report.aimed))},
                           {"answers", json(answersOf(report))}});
    };
    return saveStored(file, recordFormat,
                      {{"id", json(record.id)},
                       {"date", json(record.date)},
                       {"seed", json(std::to_string(record.setup.seed))},
                       {"seed_chosen", json(record.setup.seedChosen)},
                       {"rules_id", json(record.setup.rules->id)},
                       {"rules", json(*record.setup.rules)},
                       {"first", jsonChoice(record.first, sideNames)},
                       {"blue", seatJson(record, Side::Blue)},
                       {"red", seatJson(record, Side::Red)},
                       {"hinted", json(record.hinted)},
                       {"hint", json(record.hint ? cellName(*record.hint) : "")},
                       {"turns", jsonList(record.turns, turnJson)},
                       {"surrendered", jsonChoice(record.surrendered, sideOrNobody)},
                       {"winner", jsonChoice(record.winner(), sideOrNobody)}});
}

}  // namespace battleship
