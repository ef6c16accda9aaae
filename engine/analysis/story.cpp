#include "engine/analysis/story.hpp"

#include <algorithm>
#include <span>

namespace battleship {
namespace {

/// A forecast is good to about 0.06, so a swing is well clear of that.
constexpr double leastSwing = 0.3;
constexpr double clearLead = 0.55;
constexpr double luckyChance = 0.08;
constexpr int hitsInAHaul = 3;
constexpr int missesInADrought = 10;
constexpr int turnsOfSaving = 3;

/// The side's misses in a row, as they stood after that many turns.
int missesInARow(const Record& record, Side side, std::size_t turnCount) {
    int misses = 0;
    for (const Move& move : std::span(record.log).first(turnCount)) {
        if (move.side != side) continue;
        misses = move.answer.hits() > 0 ? 0 : misses + static_cast<int>(move.answer.shots.size());
    }
    return misses;
}

int hitsInARow(const Observation& seen) {
    const std::span<const Shot> shots = seen.ownShots();
    return static_cast<int>(
        std::find_if_not(shots.rbegin(), shots.rend(), std::mem_fn(&Shot::struck)) -
        shots.rbegin());
}

std::optional<Beat> savingAt(const Record& record, std::size_t turn) {
    if (!record.setup.rules->hasWeapons()) return std::nullopt;
    const Side side = record.log[turn].side;
    Referee referee = record.refereeAfter(0);
    Allowance allowance;
    int passedUp = 0;
    for (const Move& move : std::span(record.log).first(turn + 1)) {
        if (move.side == side) {
            allowance = referee.allowance();
            const bool holdsBack =
                std::holds_alternative<Fire>(move.order) && allowance.affordsAny();
            passedUp = holdsBack ? passedUp + 1 : 0;
        }
        referee.apply(move.side, move.order, move.answer).value();
    }
    if (passedUp != turnsOfSaving) return std::nullopt;
    const Weapon& dearest = *std::ranges::max(allowance.weapons, {}, &Weapon::cost);
    const int supply = referee.supplyOf(side);
    return beat::Saving{supply, dearest.cost > supply ? std::optional(dearest) : std::nullopt};
}

std::optional<Beat> beatOfMiss(const Record& record, std::size_t turn) {
    const Side side = record.log[turn].side;
    const int misses = missesInARow(record, side, turn + 1);
    if (misses / missesInADrought > missesInARow(record, side, turn) / missesInADrought)
        return beat::Drought{misses, false};
    return savingAt(record, turn);
}

const ShipClass* shipSunkBy(const Move& move) {
    for (const Shot& shot : move.answer.shots) {
        if (shot.sunk) return &*shot.sunk;
    }
    return nullptr;
}

std::optional<Beat> beatOfHit(const Record& record, std::size_t turn, const Reading& reading) {
    const Move& move = record.log[turn];
    const Referee after = record.refereeAfter(turn + 1);
    const auto afloat = [&](Side owner) {
        return static_cast<int>(after.seenBy(opponent(owner)).afloat().size());
    };
    if (const ShipClass* ship = shipSunkBy(move))
        return beat::Sinking{*ship, afloat(move.side), afloat(opponent(move.side)),
                             hitsInARow(after.seenBy(move.side))};
    if (reading.nearSinking)
        return beat::NearSinking{reading.quarry, afloat(opponent(move.side)) == 1};
    if (move.answer.hits() >= hitsInAHaul) return beat::Haul{move.answer.hits()};
    if (reading.longestShot <= luckyChance) return beat::LuckyFind{reading.longestShot};
    if (const int misses = missesInARow(record, move.side, turn); misses >= missesInADrought)
        return beat::Drought{misses, true};
    const auto hit = [](const Move& earlier) { return earlier.answer.hits() > 0; };
    if (std::ranges::none_of(std::span(record.log).first(turn), hit)) return beat::FirstHit{};
    return savingAt(record, turn);
}

}  // namespace

bool Story::needsReading(const Record& record, std::size_t turn) const {
    return record.log[turn].answer.hits() > 0 && !readings_.contains(turn);
}

std::size_t Story::firstUnread(const Record& record) const {
    std::size_t turn = 0;
    while (turn < record.turns() && !needsReading(record, turn)) ++turn;
    return turn;
}

std::map<std::size_t, beat::Swing> Story::swings(const Record& record) const {
    std::map<std::size_t, beat::Swing> found;
    PerSide<double> lowest{1, 1};
    const std::size_t known = firstUnread(record);
    for (const auto& [turn, reading] : readings_) {
        if (turn >= known || !record.log[turn].next) break;
        const PerSide<double> chances{reading.blueChance, 1 - reading.blueChance};
        const Side side = record.log[turn].side;
        // A favourite who only pulls further ahead has turned nothing.
        if (lowest[side] < clearLead &&
            chances[side] >= std::max(clearLead, lowest[side] + leastSwing)) {
            found[turn] = {lowest[side], chances[side]};
            lowest = chances;
        }
        for (const Side each : bothSides) lowest[each] = std::min(lowest[each], chances[each]);
    }
    return found;
}

std::optional<Beat> Story::beatAt(const Record& record, std::size_t turn) const {
    if (needsReading(record, turn)) return std::nullopt;
    if (record.log[turn].answer.hits() == 0) return beatOfMiss(record, turn);
    if (const auto all = swings(record); all.contains(turn)) return all.at(turn);
    return beatOfHit(record, turn, readings_.at(turn));
}

std::vector<Highlight> Story::highlights(const Record& record) const {
    const auto all = swings(record);
    std::vector<Highlight> list;
    for (std::size_t turn = 0; turn < record.turns(); ++turn) {
        const Move& move = record.log[turn];
        const Highlight highlight{turn, move.side, shipSunkBy(move) != nullptr, all.contains(turn)};
        if (highlight.sinks || highlight.swings) list.push_back(highlight);
    }
    return list;
}

}  // namespace battleship
