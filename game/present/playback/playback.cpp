#include "game/present/playback/playback.hpp"

#include <algorithm>
#include <utility>

#include "engine/match/answering.hpp"

namespace battleship {

Playback::Playback(ShownBattle shown, Radio radio)
    : shown_(std::move(shown)), radio_(std::move(radio)) {
    if (shown_.log.empty() && !shown_.winner) hear(radio_.onOpening());
}

void Playback::play(const Move& move, float aimSeconds) {
    if (!busy()) clock_ = 0;
    const float start = busy() ? queue_.back().at : 0;
    for (const auto& [at, cue] : cuesFor(move, shown_.rules(), aimSeconds))
        queue_.push_back({start + at, cue});
}

std::vector<Cue> Playback::advance(float seconds) {
    clock_ += seconds;
    std::vector<Cue> due;
    for (; busy() && queue_.front().at <= clock_; queue_.pop_front()) {
        due.push_back(queue_.front().cue);
        std::visit([this](const auto& cue) { apply(cue); }, due.back());
    }
    return due;
}

void Playback::skip() {
    std::erase_if(queue_, [](const TimedCue& timed) {
        return std::holds_alternative<cue::Unleash>(timed.cue) ||
               std::holds_alternative<cue::Aim>(timed.cue) ||
               std::holds_alternative<cue::Launch>(timed.cue) ||
               std::holds_alternative<cue::LastShot>(timed.cue) ||
               std::holds_alternative<cue::BreakUp>(timed.cue);
    });
    for (TimedCue& timed : queue_) timed.at = clock_;
}

LogEntry& Playback::entryOf(Side shooter) {
    if (!std::exchange(turnHasLanded_, true)) {
        shown_.oceans[opponent(shooter)].latest.clear();
        shown_.log.push_back({shooter, {}, shown_.weaponInPlay});
    }
    return shown_.log.back();
}

void Playback::hear(const Exchange& exchange) {
    for (const Side side : bothSides) {
        if (exchange[side]) shown_.radio[side] = *exchange[side];
    }
}

void Playback::apply(const cue::Spend& spend) {
    const Weapon& weapon = *shown_.rules().findWeapon(spend.shooter, spend.use.weapon);
    shown_.weaponInPlay = spend.use;
    shown_.supply[spend.shooter] -= weapon.cost;
    hear(radio_.onWeapon(spend.shooter, weapon.kind));
}

void Playback::apply(const cue::Impact& impact) {
    std::vector<Shot>& shots = entryOf(impact.shooter).answer.shots;
    ShownOcean& target = shown_.oceans[opponent(impact.shooter)];
    target.land(impact.shot);
    shots.push_back(impact.shot);
    if (!shown_.weaponInPlay) {
        // A salvo's later misses must not drown the news of its hit.
        if (impact.shot.struck() || std::ranges::none_of(shots, &Shot::struck))
            hear(radio_.onLatestShot(target.seen));
    } else if (impact.shot.struck()) {
        hear(radio_.onVolley(target.seen, shots));
    }
}

void Playback::apply(const cue::Sounding& sounding) {
    LogEntry& entry = entryOf(sounding.shooter);
    entry.answer.echo = sounding.echo;
    learn(shown_.oceans[opponent(sounding.shooter)].seen, entry.weapon.value(), entry.answer);
    hear(radio_.onEcho(sounding.shooter, sounding.echo));
}

void Playback::apply(const cue::NextTurn& next) {
    // A weapon has missed only once all of it has.
    if (std::exchange(shown_.weaponInPlay, std::nullopt)) {
        const LogEntry& entry = shown_.log.back();
        if (!entry.answer.shots.empty() && entry.answer.hits() == 0)
            hear(radio_.onVolley(shown_.oceans[opponent(entry.shooter)].seen, entry.answer.shots));
    }
    shown_.turn = next.shooter;
    shown_.supply = next.supply;
    turnHasLanded_ = false;
}

void Playback::apply(const cue::End& end) {
    shown_.weaponInPlay.reset();
    shown_.winner = end.winner;
    shown_.supply = end.supply;
    hear(radio_.onEnd(end.winner));
}

}  // namespace battleship
