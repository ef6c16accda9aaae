#include "engine/io/stored/log_json.hpp"

#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "engine/io/stored/stored_values.hpp"
#include "engine/match/answering.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Each side may scan before each of its shots, and then one may surrender.
constexpr Range logLength{0, 4 * maxGridSide* maxGridSide + 1};

/// In the order of `Order`.
const std::vector<Named<Order>> orderNames{
    {"fire", Fire{}}, {"surrender", Surrender{}}, {"weapon", WeaponUse{}}};
const std::vector<Named<Direction>> directionNames = [] {
    std::vector<Named<Direction>> names;
    names.reserve(allDirections.size());
    for (const Direction direction : allDirections)
        names.push_back({std::string(directionId(direction)), direction});
    return names;
}();
const std::vector<Named<std::optional<Echo>>> echoNames{{"clear", Echo::Clear},
                                                        {"contact", Echo::Contact}};
const std::vector<Named<Outcome>> outcomeNames{
    {"miss", Outcome::Miss}, {"hit", Outcome::Hit}, {"sunk", Outcome::Sunk}};

Json detailsOf(const Fire& fire) {
    return {{"at", cellNames(fire.cells)}};
}

Json detailsOf(const Surrender& /*surrender*/) {
    return Json::object();
}

Json detailsOf(const WeaponUse& use) {
    return toJson(use);
}

void readDetails(ObjectReader& entry, Fire& fire) {
    readCells(entry, "at", largestGrid, fire.cells);
}

void readDetails(ObjectReader& /*entry*/, Surrender& /*surrender*/) {}

void readDetails(ObjectReader& entry, WeaponUse& use) {
    readWeaponUse(entry, use);
}

Json shotJson(const Shot& shot) {
    Json entry{{"cell", cellName(shot.cell)}, {"result", jsonChoice(shot.outcome, outcomeNames)}};
    if (shot.sunk) entry["ship"] = shot.sunk->id;
    if (shot.wreck) entry["wreck"] = cellNames(std::array{shot.wreck->origin, shot.wreck->last()});
    return entry;
}

Shot readShot(ObjectReader& entry, const std::vector<ShipClass>& targets) {
    Shot shot;
    std::string shipId;
    std::vector<Cell> ends;
    readCell(entry, "cell", shot.cell);
    entry.readChoice("result", shot.outcome, outcomeNames);
    entry.readText("ship", shipId, shipIdLength);
    readCells(entry, "wreck", largestGrid, ends);
    if (const auto ship = std::ranges::find(targets, shipId, &ShipClass::id); ship != targets.end())
        shot.sunk = *ship;
    if (ends.size() == 2) shot.wreck = berthMarkedBy(ends).value_or(Berth{.length = 0});
    return shot;
}

std::optional<Move> putTo(Referee& referee, ObjectReader& entry, const Move& stored) {
    const auto move = referee.apply(stored.side, stored.order, stored.answer);
    if (move) return *move;
    entry.addFault("", phrase("impossible: {cause}", describe(move.error())));
    return std::nullopt;
}

void append(ObjectReader& entry, Record& record, Referee& referee, const Move& stored) {
    if (const auto move = putTo(referee, entry, stored)) record.log.push_back(*move);
}

/// Before format 3 an answer was only summed up in words, so the whole of it comes from the fleet.
void migrateTurn(ObjectReader& entry, Record& record, Referee& referee) {
    Side side = referee.turn();
    Fire fire;
    std::string stored;
    entry.readChoice("by", side, sideNames);
    readCells(entry, "at", largestGrid, fire.cells);
    entry.readText("answers", stored, {1, 400});

    const Answer answer = answerTo(fire, record.fleets[opponent(side)], referee.seenBy(side));
    append(entry, record, referee, {0, side, fire, answer});
    std::string words;
    for (const Shot& shot : answer.shots) {
        if (!words.empty()) words += ", ";
        words += shot.sunk ? "sunk " + shot.sunk->id : shot.struck() ? "hit" : "miss";
    }
    if (words != stored)
        entry.addFault("", phrase("impossible: the fleet answers {truth}, not {stored}",
                                  inQuotes(words), inQuotes(stored)));
}

void migrateSurrender(ObjectReader& file, Record& record, Referee& referee) {
    std::optional<Side> side;
    file.readChoice("surrendered", side, sideOrNobody);
    if (!side) return;
    if (referee.phase() != Phase::Battle)
        return file.addFault("surrendered",
                             phrase("impossible: there was no battle left to give up"));
    append(file, record, referee, {0, *side, Surrender{}});
}

}  // namespace

Json toJson(const WeaponUse& use) {
    return {{"weapon", use.weapon},
            {"at", cellName(use.at)},
            {"direction", directionId(use.direction)}};
}

void readWeaponUse(ObjectReader& entry, WeaponUse& use) {
    entry.readText("weapon", use.weapon, {1, 24});
    readCell(entry, "at", use.at);
    entry.readChoice("direction", use.direction, directionNames);
}

Json toJson(const Order& order) {
    Json entry{{"order", orderNames[order.index()].name}};
    entry.update(std::visit([](const auto& kind) { return detailsOf(kind); }, order));
    return entry;
}

void readOrder(ObjectReader& entry, Order& order) {
    entry.readChoice("order", order, orderNames);
    std::visit([&](auto& kind) { readDetails(entry, kind); }, order);
}

Json toJson(const Answer& answer) {
    Json entry = Json::object();
    if (answer.echo) entry["echo"] = jsonChoice(answer.echo, echoNames);
    entry["answer"] = jsonList(answer.shots, shotJson);
    return entry;
}

void readAnswer(ObjectReader& entry, Answer& answer, const std::vector<ShipClass>& targets) {
    entry.readChoice("echo", answer.echo, echoNames);
    entry.readObjects("answer", {0, maxPatternSide * maxPatternSide},
                      [&](ObjectReader& shot) { answer.shots.push_back(readShot(shot, targets)); });
}

Json toJson(const Move& move) {
    Json entry{{"number", move.number}, {"by", sideId(move.side)}};
    entry.update(toJson(move.order));
    entry.update(toJson(move.answer));
    return entry;
}

std::optional<Move> readMove(ObjectReader& entry, Referee& referee, int number) {
    Move move;
    entry.readNumber("number", move.number, {number, number});
    entry.readChoice("by", move.side, sideNames);
    readOrder(entry, move.order);
    readAnswer(entry, move.answer, referee.rules().fleets[opponent(move.side)]);
    return putTo(referee, entry, move);
}

void readLog(ObjectReader& file, Record& record, int format) {
    Referee referee = record.refereeAfter(0);
    const bool isOld = format < 3;
    const char* const key = isOld ? "turns" : "log";
    file.require(key, phrase("missing; expected it in every match record"));
    file.readObjects(key, logLength, [&](ObjectReader& entry) {
        if (isOld) return migrateTurn(entry, record, referee);
        const int number = static_cast<int>(record.log.size()) + 1;
        if (const auto move = readMove(entry, referee, number)) record.log.push_back(*move);
    });
    if (isOld) migrateSurrender(file, record, referee);
}

}  // namespace battleship
