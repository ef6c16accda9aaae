#include "game/present/session/live_analysis.hpp"

#include "engine/analysis/forecast.hpp"

namespace battleship {

void LiveAnalysis::update(const Record& record, const ShownBattle& shown, std::size_t turnsLanded,
                          Priority first) {
    collect();
    for (const Side side : bothSides) {
        const auto known = odds_[side].find(shown.oceans[side].seen.answerCount());
        if (known != odds_[side].end()) latest_[side] = &known->second;
    }
    const std::size_t unread = story_.firstUnread(record);
    const bool storyIsFirst = first == Priority::Story && unread < record.turns();
    if (!comingOdds_.valid() && !storyIsFirst) askForOdds(shown);
    if (comingForecast_.valid() || comingReading_.valid()) return;
    if (storyIsFirst && askForReading(record, unread)) return;
    // A shell in the air is read before it lands, so that the commentary is on time.
    if (turnsLanded > 0 && askForReading(record, turnsLanded - 1)) return;
    if (askForReading(record, turnsLanded) || askForForecast(record, turnsLanded)) return;
    if (!askForReading(record, unread)) fillInGraph(record, turnsLanded);
}

void LiveAnalysis::collect() {
    if (isReady(comingOdds_)) {
        Odds& odds = odds_[comingOcean_][comingAnswerCount_];
        odds = comingOdds_.get();
        latest_[comingOcean_] = &odds;
    }
    if (isReady(comingForecast_)) forecasts_[comingTurn_] = comingForecast_.get();
    if (isReady(comingReading_)) {
        const Reading reading = comingReading_.get();
        story_.add(comingTurn_, reading);
        forecasts_[comingTurn_ + 1] = reading.blueChance;
    }
}

void LiveAnalysis::askForOdds(const ShownBattle& shown) {
    // Turn about, or a fast match would keep one side's odds from ever being reached.
    for (const Side side : {opponent(comingOcean_), comingOcean_}) {
        const Observation& seen = shown.oceans[side].seen;
        if (odds_[side].contains(seen.answerCount())) continue;
        comingOcean_ = side;
        comingAnswerCount_ = seen.answerCount();
        comingOdds_ = worker_.submit([seen] { return oddsOf(seen); });
        return;
    }
}

bool LiveAnalysis::askForReading(const Record& record, std::size_t turn) {
    if (turn >= record.turns() || !story_.needsReading(record, turn)) return false;
    comingTurn_ = turn;
    comingReading_ = worker_.submit([record, turn] { return readingOf(record, turn); });
    return true;
}

bool LiveAnalysis::askForForecast(const Record& record, std::size_t turnCount) {
    // An outside bot may not have deployed yet.
    const bool hasBegun = record.bothHaveDeployed();
    if (!hasBegun || forecasts_.contains(turnCount)) return false;
    comingTurn_ = turnCount;
    comingForecast_ =
        worker_.submit([record, turnCount] { return blueWinChance(record, turnCount); });
    return true;
}

/// Coarsely and then finely, so that it takes shape early.
void LiveAnalysis::fillInGraph(const Record& record, std::size_t turnsLanded) {
    for (std::size_t stride = 16; stride > 0; stride /= 2) {
        for (std::size_t turns = 0; turns < turnsLanded; turns += stride) {
            if (askForForecast(record, turns)) return;
        }
    }
}

}  // namespace battleship
