#pragma once

#include <cstddef>
#include <future>
#include <map>

#include "engine/ai/odds/odds.hpp"
#include "engine/analysis/story.hpp"
#include "engine/session/record.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/present/session/worker.hpp"

namespace battleship {

/// The odds, the forecasts and the story of a match on show. It keeps two jobs on the worker at
/// most, one for the boards and one for the graph, so that however fast the match runs no work
/// piles up.
class LiveAnalysis {
public:
    explicit LiveAnalysis(Worker& worker) : worker_(worker) {}

    enum class Priority { Boards, Story };

    void update(const Record& record, const ShownBattle& shown, std::size_t turnsLanded,
                Priority first = Priority::Boards);

    /// The latest worked out for the shots at this side's ocean. Null at first.
    const Odds* oddsOver(Side owner) const { return latest_[owner]; }
    /// Blue's chance of winning, by the number of turns played.
    const std::map<std::size_t, double>& forecasts() const { return forecasts_; }
    const Story& story() const { return story_; }

private:
    void collect();
    void askForOdds(const ShownBattle& shown);
    bool askForReading(const Record& record, std::size_t turn);
    bool askForForecast(const Record& record, std::size_t turnCount);
    void fillInGraph(const Record& record, std::size_t turnsLanded);

    Worker& worker_;
    /// By the number of answers had from that ocean.
    PerSide<std::map<std::size_t, Odds>> odds_;
    PerSide<const Odds*> latest_{};
    std::map<std::size_t, double> forecasts_;
    Story story_;

    /// The job for the boards: whose ocean it is of, and after how many answers.
    std::future<Odds> comingOdds_;
    Side comingOcean_ = Side::Blue;
    std::size_t comingAnswerCount_ = 0;

    /// The job for the graph is one of these two.
    std::future<Reading> comingReading_;
    std::future<double> comingForecast_;
    std::size_t comingTurn_ = 0;
};

}  // namespace battleship
