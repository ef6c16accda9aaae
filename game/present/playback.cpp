#include "game/present/playback.hpp"

#include <algorithm>
#include <utility>

namespace battleship {
namespace {

constexpr float flightSeconds = 0.36F;
constexpr float settleSeconds = 0.16F;
constexpr float sinkingSeconds = 1.05F;
constexpr float salvoGapSeconds = 0.17F;

}  // namespace

float aimingSeconds(const Seat& seat) {
    return seat.computer ? static_cast<float>(seat.computer->thinkingDelayMs) / 1000 : 0;
}

Playback::Playback(ShownBattle shown, Remarks remarks)
    : shown_(std::move(shown)), remarks_(std::move(remarks)) {}

void Playback::play(const TurnReport& report, float aimSeconds) {
    using Kind = Cue::Kind;
    const Side side = report.shooter;
    float time = busy() ? queue_.back().at : (clock_ = 0);
    if (aimSeconds > 0) {
        const float glide = report.shots.size() > 1 ? aimSeconds / 2 : aimSeconds;
        for (const Shot& shot : report.shots) {
            queue_.push_back({time, {Kind::Aim, side, {shot.cell}, glide}});
            time += glide;
        }
    }
    float end = time;
    for (const Shot& shot : report.shots) {
        const float impact = time + flightSeconds;
        queue_.push_back({time, {Kind::Fire, side, {shot.cell}, flightSeconds}});
        queue_.push_back({impact, {Kind::Impact, side, shot}});
        end = std::max(end, impact + settleSeconds + (shot.sunk ? sinkingSeconds : 0));
        time += salvoGapSeconds;
    }
    queue_.push_back({end, {report.next ? Kind::NextTurn : Kind::End, report.next.value_or(side)}});
    std::stable_sort(queue_.begin(), queue_.end(),
                     [](const Timed& a, const Timed& b) { return a.at < b.at; });
}

void Playback::playSurrender(Side winner) {
    queue_.push_back({clock_, {Cue::Kind::End, winner}});
    skip();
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
    for (Timed& timed : queue_) {
        timed.at = clock_;
        timed.cue.skipped = true;
    }
}

void Playback::apply(const Cue& cue) {
    if (cue.kind == Cue::Kind::Impact) {
        ShownOcean& target = shown_.oceans[opponent(cue.side)];
        if (!std::exchange(turnHasLanded_, true)) {
            target.latest.clear();
            shown_.log.push_back({cue.side});
        }
        target.land(cue.shot);
        shown_.log.back().shots.push_back(cue.shot);
        shown_.radio[cue.side] = remarks_.onLatestShot(target.seen);
    } else if (cue.kind == Cue::Kind::NextTurn) {
        shown_.turn = cue.side;
        turnHasLanded_ = false;
    } else if (cue.kind == Cue::Kind::End) {
        shown_.winner = cue.side;
        shown_.radio[cue.side] = remarks_.on(Occasion::Victory);
        shown_.radio[opponent(cue.side)] = remarks_.on(Occasion::Defeat);
    }
}

}  // namespace battleship
