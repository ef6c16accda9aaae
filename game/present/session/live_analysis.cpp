#include "game/present/session/live_analysis.hpp"

#include "engine/analysis/forecast.hpp"

namespace battleship {

void LiveAnalysis::update(const Record& record, const ShownBattle& shown, std::size_t turnsLanded) {
    const bool idle = collect();
    for (const Side side : bothSides) {
        const auto known = odds_[side].find(shown.oceans[side].seen.answerCount());
        if (known != odds_[side].end()) latest_[side] = &known->second;
    }
    if (idle && !askForOdds(shown)) askForForecast(record, turnsLanded);
}

bool LiveAnalysis::collect() {
    if (isReady(comingOdds_)) {
        odds_[comingFor_][comingAt_] = comingOdds_.get();
        latest_[comingFor_] = &odds_[comingFor_][comingAt_];
    }
    if (isReady(comingForecast_)) forecasts_[comingAt_] = comingForecast_.get();
    return !comingOdds_.valid() && !comingForecast_.valid();
}

bool LiveAnalysis::askForOdds(const ShownBattle& shown) {
    // Turn about, or a fast match would keep one side's odds from ever being reached.
    for (const Side side : {opponent(comingFor_), comingFor_}) {
        const Observation& seen = shown.oceans[side].seen;
        if (odds_[side].contains(seen.answerCount())) continue;
        comingFor_ = side;
        comingAt_ = seen.answerCount();
        comingOdds_ = worker_.submit([seen] { return oddsOf(seen); });
        return true;
    }
    return false;
}

/// The present comes first. The past is filled in coarsely and then finely, so the graph takes
/// shape early.
void LiveAnalysis::askForForecast(const Record& record, std::size_t turnsLanded) {
    std::vector<std::size_t> wanted{turnsLanded};
    for (std::size_t stride = 16; stride > 0; stride /= 2) {
        for (std::size_t turns = 0; turns < turnsLanded; turns += stride) wanted.push_back(turns);
    }
    for (const std::size_t turns : wanted) {
        if (forecasts_.contains(turns)) continue;
        comingAt_ = turns;
        comingForecast_ = worker_.submit([record, turns] { return blueWinChance(record, turns); });
        return;
    }
}

}  // namespace battleship
