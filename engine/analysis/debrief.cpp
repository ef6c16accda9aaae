#include "engine/analysis/debrief.hpp"

#include <algorithm>
#include <cmath>

namespace battleship {

int Debrief::hits() const {
    return static_cast<int>(std::ranges::count_if(
        shots, [](const JudgedShot& judged) { return judged.shot.struck(); }));
}

double Debrief::expectedHits() const {
    double sum = 0;
    for (const JudgedShot& judged : shots) sum += judged.chance();
    return sum;
}

int Debrief::skill() const {
    double onOffer = 0;
    for (const JudgedShot& judged : shots) onOffer += judged.bestChance();
    return onOffer > 0 ? static_cast<int>(std::lround(100 * expectedHits() / onOffer)) : 0;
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

PerSide<Debrief> debriefOf(const Record& record,
                           const std::function<bool(std::size_t)>& keepGoing) {
    PerSide<Debrief> debriefs;
    for (std::size_t turn = 0; turn < record.turns() && keepGoing(turn); ++turn) {
        const Move& move = record.log[turn];
        const Observation seen = record.refereeAfter(turn).seenBy(move.side);
        const Odds odds = oddsOf(seen);
        // A salvo's shots are judged against the cells that it had not yet taken.
        CellSet onOffer = seen.open();
        for (const Shot& shot : move.answer.shots) {
            const Cell likeliest = odds.likeliestOf(onOffer);
            const Cell best =
                odds.chanceAt(shot.cell) >= odds.chanceAt(likeliest) ? shot.cell : likeliest;
            debriefs[move.side].shots.push_back({turn, shot, odds, best});
            onOffer.erase(shot.cell);
        }
    }
    return debriefs;
}

}  // namespace battleship
