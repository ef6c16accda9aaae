#include "game/present/battle_driver.hpp"

#include <algorithm>
#include <utility>

#include "engine/io/settings.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

BattleDriver::BattleDriver(Duel duel, const Messages& messages, Worker& worker,
                           std::function<void(const Duel&)> moved)
    : duel_(std::move(duel)),
      playback_(ShownBattle(duel_), Remarks(messages, duel_.setup().seed)),
      worker_(worker),
      moved_(std::move(moved)) {
    startThinking();
}

std::vector<Cue> BattleDriver::update(float seconds, float speed, bool held) {
    if (!held && !busy() && isReady(thought_)) {
        const int delayMs = duel_.setup().seats[duel_.turn()].computer->thinkingDelayMs;
        fire(thought_.get(), toFloat(delayMs) / 1000);
    }
    if (speed >= instantSpeed) playback_.skip();
    std::vector<Cue> cues = playback_.advance(seconds * speed);
    if (!cues.empty() && shown().winner) playback_.showFleets(duel_);
    return cues;
}

bool BattleDriver::awaitsPerson() const {
    return !busy() && duel_.phase() == Phase::Battle &&
           duel_.setup().seats[duel_.turn()].isPerson();
}

std::optional<Refusal> BattleDriver::choose(Cell cell) {
    if (!awaitsPerson()) return Refusal{Refusal::Reason::NotYourTurn};
    if (std::erase(marked_, cell) > 0) return std::nullopt;
    if (auto refusal = duel_.seenBy(duel_.turn()).checkAim(cell, marked_)) return refusal;
    if (marksMissing() == 0) return Refusal{Refusal::Reason::WrongShotCount};
    marked_.push_back(cell);
    if (duel_.rules().turn != TurnRule::Salvo) fireMarked();
    return std::nullopt;
}

void BattleDriver::fireMarked() {
    if (awaitsPerson() && marksMissing() == 0) fire(std::exchange(marked_, {}), 0);
}

void BattleDriver::surrender(Side side) {
    if (duel_.surrender(side)) return;
    moved_(duel_);
    thought_ = {};
    marked_.clear();
    playback_.playSurrender(opponent(side));
}

void BattleDriver::fire(const std::vector<Cell>& cells, float aimSeconds) {
    playback_.play(*duel_.fire(cells), aimSeconds);
    startThinking();
    moved_(duel_);
}

void BattleDriver::startThinking() {
    if (auto request = duel_.shotRequest()) {
        thought_ = worker_.submit([question = std::move(*request)] { return question.think(); });
    }
}

}  // namespace battleship
