#include "engine/analysis/debrief.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "engine/ai/tell_reader.hpp"

namespace battleship {
namespace {

JudgedShot judgeWeapon(std::size_t turn, const WeaponUse& use, const Answer& answer,
                       const Observation& seen, const Odds& odds,
                       const std::optional<HidingStyle>& style) {
    JudgedWeapon judged{{use}, {use}, answer};
    if (const auto appraisal = Appraisal::of(seen, style)) {
        judged.chosen = judged.best = appraisal->prospectOf(use);
        const Prospect best = appraisal->bestAimOf(seen.weaponOf(use)).value();
        // Mirror images differ only by rounding.
        if (best.worth > judged.chosen.worth * (1 + 1e-9)) judged.best = best;
    }
    return {turn, Shot{use.at, answer.bestOutcome()}, odds, judged.best.use.at, judged};
}

void judgeTurn(const Record& record, std::size_t turn, Debrief& debrief) {
    const Move& move = record.log[turn];
    const Observation seen = record.refereeAfter(turn).seenBy(move.side);
    // A person has been told the enemy's tell, and must not be marked down for acting on it.
    const auto& hider = record.setup.seats[opponent(move.side)].computer;
    const bool knowsTell = record.setup.challenger() == move.side && hider->tell;
    const auto style = knowsTell ? std::optional(styleOf(*hider->tell, seen)) : std::nullopt;
    const Odds odds = style ? oddsOf(seen, *style) : oddsOf(seen);
    if (const auto* use = std::get_if<WeaponUse>(&move.order)) {
        debrief.shots.push_back(judgeWeapon(turn, *use, move.answer, seen, odds, style));
        return;
    }
    // A salvo's shots are judged against the cells that it had not yet taken.
    CellSet onOffer = seen.open();
    for (const Shot& shot : move.answer.shots) {
        const Cell likeliest = odds.likeliestOf(onOffer);
        const Cell best =
            odds.chanceAt(shot.cell) >= odds.chanceAt(likeliest) ? shot.cell : likeliest;
        debrief.shots.push_back({turn, shot, odds, best});
        onOffer.erase(shot.cell);
    }
}

PerSide<Debrief> judgeTurns(const Record& record, PerSide<bool> wanted,
                            const KeepGoing& keepGoing) {
    std::vector<Debrief> byTurn(record.turns());
    runOnEveryCore(
        byTurn.size(),
        [&](std::size_t turn) {
            if (wanted[record.log[turn].side]) judgeTurn(record, turn, byTurn[turn]);
        },
        keepGoing);
    PerSide<Debrief> debriefs;
    for (std::size_t turn = 0; turn < byTurn.size(); ++turn)
        std::ranges::move(byTurn[turn].shots,
                          std::back_inserter(debriefs[record.log[turn].side].shots));
    return debriefs;
}

}  // namespace

int Debrief::hits() const {
    int sum = 0;
    for (const JudgedShot& judged : shots) sum += judged.hits();
    return sum;
}

int Debrief::cellsFiredAt() const {
    std::size_t sum = 0;
    for (const JudgedShot& judged : shots)
        sum += judged.weapon ? judged.weapon->answer.shots.size() : 1;
    return static_cast<int>(sum);
}

double Debrief::expectedHits() const {
    double sum = 0;
    for (const JudgedShot& judged : shots) sum += judged.expectedHits();
    return sum;
}

int Debrief::skill() const {
    double taken = 0;
    double onOffer = 0;
    for (const JudgedShot& judged : shots) {
        taken += judged.chance();
        onOffer += judged.bestChance();
    }
    return onOffer > 0 ? static_cast<int>(std::lround(100 * taken / onOffer)) : 0;
}

std::vector<std::size_t> Debrief::costliest() const {
    constexpr double worthMentioning = 0.005;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < shots.size(); ++place) {
        if (shots[place].cost() >= worthMentioning) places.push_back(place);
    }
    std::ranges::stable_sort(
        places, [&](std::size_t a, std::size_t b) { return shots[a].cost() > shots[b].cost(); });
    places.resize(std::min<std::size_t>(3, places.size()));
    return places;
}

PerSide<Debrief> debriefOf(const Record& record, const KeepGoing& keepGoing) {
    return judgeTurns(record, {true, true}, keepGoing);
}

Debrief debriefOfSide(const Record& record, Side side, const KeepGoing& keepGoing) {
    return judgeTurns(record, {side == Side::Blue, side == Side::Red}, keepGoing)[side];
}

}  // namespace battleship
