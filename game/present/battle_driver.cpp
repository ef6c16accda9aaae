#include "game/present/battle_driver.hpp"

#include <algorithm>
#include <utility>

#include "engine/ai/odds/odds.hpp"
#include "engine/io/stored/settings.hpp"

namespace battleship {

BattleDriver::BattleDriver(Duel duel, const Messages& messages, Worker& worker,
                           std::function<void(const Record&)> moved)
    : duel_(std::move(duel)),
      playback_(ShownBattle(duel_.record(), duel_.record().turns.size()),
                Remarks(messages, duel_.setup().seed)),
      worker_(worker),
      moved_(std::move(moved)),
      thought_(thinkOn(worker, duel_)) {
    showFleets();
}

void BattleDriver::showFleets() {
    playback_.showFleets({duel_.fleetOnShow(Side::Blue).value_or(Fleet{}),
                          duel_.fleetOnShow(Side::Red).value_or(Fleet{})});
}

std::vector<Cue> BattleDriver::update(float seconds, float speed) {
    if (!busy() && isReady(thought_)) fire(thought_.get());
    if (isReady(comingHint_)) {
        duel_.noteHint(comingHint_.get());
        moved_(duel_.record());
    }
    if (speed >= instantSpeed) playback_.skip();
    std::vector<Cue> cues = playback_.advance(seconds * speed);
    if (!cues.empty() && shown().winner) showFleets();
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
    if (awaitsPerson() && marksMissing() == 0) fire(std::exchange(marked_, {}));
}

void BattleDriver::surrender(Side side) {
    // A shell that is still in the air may have ended the match already.
    if (duel_.surrender(side)) return playback_.skip();
    moved_(duel_.record());
    thought_ = {};
    comingHint_ = {};
    marked_.clear();
    playback_.playSurrender(opponent(side));
}

void BattleDriver::askForHint(Worker& analyst) {
    if (!awaitsPerson() || marksMissing() == 0 || awaitsHint()) return;
    comingHint_ = analyst.submit([seen = duel_.seenBy(duel_.turn()), aimed = marked_] {
        return likeliestCell(seen, aimed);
    });
}

void BattleDriver::fire(const std::vector<Cell>& cells) {
    const float aiming = aimingSeconds(duel_.setup().seats[duel_.turn()]);
    playback_.play(*duel_.fire(cells), aiming);
    thought_ = thinkOn(worker_, duel_);
    comingHint_ = {};
    moved_(duel_.record());
}

}  // namespace battleship
