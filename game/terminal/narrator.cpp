#include "game/terminal/narrator.hpp"

#include <algorithm>

#include "engine/rules/tally.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"

namespace battleship {
namespace {

/// Pauses before the computer's moves, so that a reader can keep up.
constexpr float secondsBeforeShot = 0.3F;
constexpr float secondsBeforeWeapon = 0.6F;

}  // namespace

Narrator::Narrator(Console& console, const Session& session, const Config& config)
    : console_(console),
      session_(session),
      // Scripts read one line of radio to a turn, and commanders say more or less than that.
      radio_(config, remarks_, session.setup(),
             console.isScreen() ? Radio::Cast::WithCommanders : Radio::Cast::CrewsOnly) {}

void Narrator::tellOpening() {
    const Record& record = session_.record();
    if (record.log.empty()) {
        if (seedCostsRank(record.setup))
            console_.say(tr("The seed was chosen, so this match will earn no rank."));
        console_.say(tr("Start the battle!"));
        if (referee_.rules().first == FirstMove::CoinToss)
            console_.say(tr("The {side} wins the toss and fires first.", callSign(record.first)));
        relay(radio_.onOpening(), Side::Blue);
    }
    showGrids();
    if (referee_.rules().hasWeapons() && !viewpoint_.isSpectator())
        console_.say(tr("Type weapons to see what each does, and how to order it."));
}

void Narrator::tellLastMove() {
    const Move& move = session_.record().log.back();
    if (session_.record().forfeit) return console_.say(forfeitInWords(session_.record()));
    if (std::holds_alternative<Surrender>(move.order))
        return console_.say(tr("The {navy} has surrendered.", navyName(move.side)));
    tellTurn(move);
    // The player has a shot still to aim, with what the scan found.
    if (move.answer.echo && viewpoint_.commands(referee_.turn())) showGrids();
    if (endsRound(move)) tellRound();
}

bool Narrator::endsRound(const Move& move) const {
    const Record& record = session_.record();
    if (record.setup.hunt) return move.next && !move.answer.echo;
    return move.side != record.first && move.next == record.first;
}

void Narrator::tellWeapon(const Move& move, const WeaponUse& use) {
    const Weapon& weapon = referee_.seenBy(move.side).weaponOf(use);
    const Answer& answer = move.answer;
    if (session_.setup().seats[move.side].computer) console_.pause(secondsBeforeWeapon);
    console_.say(tr("{side} spends {cost} supply: {order}.",
                    console_.inked(inkOf(move.side), callSign(move.side)), weapon.cost,
                    weaponOrder(weapon, use, Notation::Letters)));
    if (answer.echo) {
        console_.say(*answer.echo == Echo::Contact
                         ? console_.inked(Ink::Fire, tr("Contact! A ship lies somewhere there."))
                         : tr("All clear. No ship lies there."));
        return;
    }
    std::vector<Cell> misses;
    for (const Shot& shot : answer.shots) {
        if (!shot.struck()) misses.push_back(shot.cell);
    }
    if (!misses.empty()) console_.say(tr("Nothing at {cells}.", cellNames(misses)));
    for (const Shot& shot : answer.shots) {
        if (!shot.struck()) continue;
        console_.say(
            labelled(cellName(shot.cell), console_.inked(Ink::Fire, outcomeOf(shot, move))));
        tellWreck(shot);
    }
    relay(radio_.onVolley(referee_.seenBy(move.side), answer.shots), move.side);
}

void Narrator::tellWreck(const Shot& shot) {
    if (shot.wreck && shot.wreck->length > 1)
        console_.say(tr("Her wreck lies from {first} to {last}.", cellName(shot.wreck->origin),
                        cellName(shot.wreck->last())));
}

void Narrator::tellTurn(const Move& move) {
    if (const auto* use = std::get_if<WeaponUse>(&move.order)) return tellWeapon(move, *use);
    const Side side = move.side;
    const auto& computer = session_.setup().seats[side].computer;
    const bool namesCells = !viewpoint_.commands(side) || referee_.rules().turn == TurnRule::Salvo;
    const std::string shooter = console_.inked(inkOf(side), callSign(side));
    const std::vector<Shot>& shots = move.answer.shots;
    for (const Shot& shot : shots) {
        if (computer)
            console_.pause(secondsBeforeShot +
                           static_cast<float>(computer->thinkingDelayMs) / 1000);
        const std::string opening =
            namesCells ? tr("{side} fires at {cell}.", shooter, cellName(shot.cell)) + ' ' : "";
        console_.say(opening +
                     console_.inked(shot.struck() ? Ink::Fire : Ink::Plain, outcomeOf(shot, move)));
        tellWreck(shot);
    }
    const bool lastShotSumsItUp =
        std::ranges::none_of(shots, &Shot::struck) || shots.back().struck();
    const Observation& seen = referee_.seenBy(side);
    relay(lastShotSumsItUp ? radio_.onLatestShot(seen) : radio_.onVolley(seen, shots), side);
}

std::string Narrator::outcomeOf(const Shot& shot, const Move& move) const {
    const bool yours = viewpoint_.commands(move.side);
    if (shot.sunk) {
        const std::string_view owner = callSign(opponent(move.side));
        const Phrase ship = shipInSentence(shot.sunk->name);
        return yours ? tr("Direct hit! You sank the {owner} {ship}!", owner, ship)
                     : tr("Direct hit! {side} sank the {owner} {ship}!", callSign(move.side), owner,
                          ship);
    }
    if (!shot.struck())
        return yours ? tr("You missed!") : tr("{side} missed!", callSign(move.side));
    return yours && move.next == move.side && !session_.setup().hunt
               ? tr("Direct hit! Hit her again!")
               : tr("Direct hit!");
}

void Narrator::relay(const Exchange& exchange, Side first) {
    for (const Side side : {first, opponent(first)}) {
        const std::optional<Remark>& remark = exchange[side];
        if (!remark) continue;
        const std::string line = remark->speaker == nullptr
                                     ? tr("{side} radio: {remark}", callSign(side), remark->words)
                                     : tr("{side} radio, {commander}: {remark}", callSign(side),
                                          trConfig(remark->speaker->callSign), remark->words);
        console_.say(console_.inked(Ink::Faint, "  " + line));
    }
}

std::string Narrator::statusOf(Side side) const {
    const Tally shooting = tally(referee_.seenBy(side));
    const std::vector<ShipClass>& afloat = referee_.seenBy(opponent(side)).afloat();
    std::vector<std::string> names;
    names.reserve(afloat.size());
    for (const ShipClass& ship : afloat) names.push_back(trConfig(ship.name));
    std::string status = trPlural(
        "{side}: {afloat} of {count} ship afloat; {shooting} ({accuracy}%).",
        "{side}: {afloat} of {count} ships afloat; {shooting} ({accuracy}%).",
        referee_.rules().fleets[side].size(), console_.inked(inkOf(side), callSign(side)),
        afloat.size(), shotsAndHits(shooting.shots, shooting.hits), shooting.accuracyPercent());
    if (!afloat.empty() && !referee_.rules().weapons[side].empty())
        status += ' ' + tr("Supply: {supply}.", referee_.supplyOf(side));
    return afloat.empty() ? status
                          : status + "\n     " + tr("Afloat: {ships}", joined(names, ", "));
}

void Narrator::tellRound() {
    const auto round = std::ranges::count_if(session_.record().log,
                                             [this](const Move& move) { return endsRound(move); });
    console_.say();
    console_.say(console_.inked(Ink::Strong, tr("After round {number}", round)));
    for (const Side side : bothSides) console_.say(statusOf(side));
    showGrids();
}

TextGrid Narrator::battlefield(Side side) const {
    return {tr("{side} Battlefield grid", callSign(side)), referee_.seenBy(opponent(side)),
            viewpoint_.fleetsOnShow(session_.record(), referee_.phase())[side]};
}

TextGrid Narrator::firing(Side side) const {
    return {tr("{side} Firing grid", callSign(side)), referee_.seenBy(side)};
}

void Narrator::showGrids() {
    if (session_.setup().hunt) {
        printGridWithKey(console_, firing(Side::Blue));
    } else if (const auto own = viewpoint_.ownSide()) {
        printGridsWithKey(console_, battlefield(*own), firing(*own));
    } else if (viewpoint_.isShared()) {
        printGridsWithKey(console_, firing(Side::Blue), firing(Side::Red));
    } else {
        printGridsWithKey(console_, battlefield(Side::Blue), battlefield(Side::Red));
    }
    console_.say();
}

void Narrator::tellEnding() {
    const Record& record = session_.record();
    if (session_.setup().hunt) {
        console_.say();
        printGridWithKey(console_, battlefield(Side::Red));
        console_.say(console_.inked(Ink::Strong, closingRemark(record, {}, {})));
        return;
    }
    for (const Side side : bothSides) {
        console_.say();
        console_.say(statusOf(side));
        printGridsWithKey(console_, battlefield(side), firing(side));
    }
    console_.say();
    if (record.winner()) {
        tellWinner(*record.winner());
    } else {
        console_.say(console_.inked(Ink::Strong, tr("Nobody wins.")));
    }
    if (!record.proof) return;
    console_.say(console_.inked(Ink::Strong, proofStampOn(record)));
    console_.say(findingsInWords(record));
}

void Narrator::tellWinner(Side winner) {
    const std::optional<Ending> ending = session_.record().ending();
    if (ending && ending->cause == Ending::Cause::Objective) {
        console_.say(endingByObjective(session_.record()));
    } else {
        relay(radio_.onEnd(winner), winner);
    }
    console_.say(console_.inked(Ink::Strong, tr("{side}, you win! Great game!", callSign(winner))));
    if (session_.setup().isMission()) return;
    console_.say(tr("{side}, you are demoted! Return home in shame!", callSign(opponent(winner))));
}

}  // namespace battleship
