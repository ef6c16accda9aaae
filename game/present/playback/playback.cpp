#include "game/present/playback/playback.hpp"

#include <algorithm>
#include <utility>

namespace battleship {
namespace {

constexpr float flightSeconds = 0.36F;
constexpr float settleSeconds = 0.16F;
constexpr float sinkingSeconds = 1.05F;
constexpr float salvoGapSeconds = 0.17F;

}  // namespace

Playback::Playback(ShownBattle shown, Remarks remarks)
    : shown_(std::move(shown)), remarks_(std::move(remarks)) {}

void Playback::play(const Move& move, float aimSeconds) {
    const std::vector<Shot>& shots = move.answer.shots;
    if (!busy()) clock_ = 0;
    float time = busy() ? queue_.back().at : 0;
    if (aimSeconds > 0) {
        const float glide = shots.size() > 1 ? aimSeconds / 2 : aimSeconds;
        for (const Shot& shot : shots) {
            queue_.push_back({time, cue::Aim{move.side, shot.cell, glide}});
            time += glide;
        }
    }
    float end = time;
    for (const Shot& shot : shots) {
        const float impact = time + flightSeconds;
        queue_.push_back({time, cue::Launch{move.side, shot.cell, flightSeconds}});
        queue_.push_back({impact, cue::Impact{move.side, shot}});
        end = std::max(end, impact + settleSeconds + (shot.sunk ? sinkingSeconds : 0));
        time += salvoGapSeconds;
    }
    queue_.push_back(
        {end, move.next ? Cue(cue::NextTurn{*move.next}) : cue::End{move.ending()->winner}});
    std::ranges::stable_sort(queue_, [](const Timed& a, const Timed& b) { return a.at < b.at; });
}

std::vector<Cue> Playback::advance(float seconds) {
    clock_ += seconds;
    std::vector<Cue> due;
    for (; busy() && queue_.front().at <= clock_; queue_.pop_front()) {
        due.push_back(queue_.front().cue);
        apply(due.back());
    }
    return due;
}

void Playback::skip() {
    std::erase_if(queue_, [](const Timed& timed) {
        return std::holds_alternative<cue::Aim>(timed.cue) ||
               std::holds_alternative<cue::Launch>(timed.cue);
    });
    for (Timed& timed : queue_) timed.at = clock_;
}

void Playback::apply(const Cue& cue) {
    if (const auto* impact = std::get_if<cue::Impact>(&cue)) {
        ShownOcean& target = shown_.oceans[opponent(impact->shooter)];
        if (!std::exchange(turnHasLanded_, true)) {
            target.latest.clear();
            shown_.log.push_back({impact->shooter});
        }
        target.land(impact->shot);
        shown_.log.back().shots.push_back(impact->shot);
        shown_.radio[impact->shooter] = remarks_.onLatestShot(target.seen);
    } else if (const auto* next = std::get_if<cue::NextTurn>(&cue)) {
        shown_.turn = next->shooter;
        turnHasLanded_ = false;
    } else if (const auto* end = std::get_if<cue::End>(&cue)) {
        shown_.winner = end->winner;
        shown_.radio[end->winner] = remarks_.on(Occasion::Victory);
        shown_.radio[opponent(end->winner)] = remarks_.on(Occasion::Defeat);
    }
}

}  // namespace battleship
