#include "game/terminal/narrator.hpp"

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "engine/rules/tally.hpp"
#include "game/present/wording.hpp"

namespace battleship {

Narrator::Narrator(Console& console, const Duel& duel, const Messages& messages)
    : console_(console), duel_(duel), remarks_(messages, duel.setup().seed) {}

void Narrator::tellTurn(const TurnReport& report) {
    const Side side = report.shooter;
    const auto& computer = duel_.setup().seats[side].computer;
    bool struck = false;
    for (const Shot& shot : report.shots) {
        if (computer) console_.pause(0.3F + static_cast<float>(computer->thinkingDelayMs) / 1000);
        const bool namesCell = computer || duel_.rules().turn == TurnRule::Salvo;
        const std::string opening =
            namesCell ? fmt::format("{} fires at {}. ", console_.inked(inkOf(side), callSign(side)),
                                    cellName(shot.cell))
                      : "";
        console_.say(opening + console_.inked(shot.struck() ? Ink::Fire : Ink::Plain,
                                              answerTo(shot, report)));
        if (shot.wreck && shot.wreck->length > 1) {
            console_.say(fmt::format("Her wreck lies from {} to {}.", cellName(shot.wreck->origin),
                                     cellName(shot.wreck->last())));
        }
        struck = struck || shot.struck();
    }
    const bool lastShotSumsItUp = !struck || report.shots.back().struck();
    radio(side, lastShotSumsItUp ? remarks_.onLatestShot(duel_.seenBy(side))
                                 : remarks_.on(Occasion::Hit));
}

std::string Narrator::answerTo(const Shot& shot, const TurnReport& report) const {
    const bool person = duel_.setup().seats[report.shooter].isPerson();
    const std::string_view who = person ? "You" : callSign(report.shooter);
    if (shot.sunk)
        return fmt::format("Direct hit! {} sank the {} {}!", who,
                           callSign(opponent(report.shooter)), lowerCase(shot.sunk->name));
    if (!shot.struck()) return fmt::format("{} missed!", who);
    return person && report.next == report.shooter ? "Direct hit! Hit her again!" : "Direct hit!";
}

void Narrator::radio(Side side, const std::string& remark) {
    console_.say(console_.inked(Ink::Faint, fmt::format("  {} radio: {}", callSign(side), remark)));
}

std::string Narrator::statusOf(Side side) const {
    const Tally shooting = tally(duel_.seenBy(side));
    const std::vector<ShipClass>& afloat = duel_.seenBy(opponent(side)).afloat();
    std::string names;
    for (const ShipClass& ship : afloat)
        names += (names.empty() ? "\n     Afloat: " : ", ") + ship.name;
    return fmt::format("{}: {} of {} afloat; {}, {} ({}%).{}",
                       console_.inked(inkOf(side), callSign(side)), afloat.size(),
                       counted(static_cast<int>(duel_.rules().fleets[side].size()), "ship"),
                       counted(shooting.shots, "shot"), counted(shooting.hits, "hit"),
                       shooting.accuracyPercent(), names);
}

void Narrator::tellRound(int round) {
    console_.say();
    console_.say(console_.inked(Ink::Strong, fmt::format("After round {}", round)));
    for (const Side side : bothSides) console_.say(statusOf(side));
    showGrids();
}

Chart Narrator::battlefield(Side side) const {
    return {fmt::format("{} Battlefield grid", callSign(side)), duel_.seenBy(opponent(side)),
            duel_.fleetOnShow(side).value_or(Fleet{})};
}

Chart Narrator::firing(Side side) const {
    return {fmt::format("{} Firing grid", callSign(side)), duel_.seenBy(side)};
}

void Narrator::showGrids() {
    const Mode mode = duel_.setup().mode();
    printCharts(console_,
                mode == Mode::PlayerVsPlayer ? firing(Side::Blue) : battlefield(Side::Blue),
                mode == Mode::ComputerVsComputer
                    ? battlefield(Side::Red)
                    : firing(mode == Mode::PlayerVsPlayer ? Side::Red : Side::Blue));
    console_.say();
}

void Narrator::tellEnding() {
    const Side winner = duel_.winner().value();
    for (const Side side : bothSides) {
        console_.say();
        console_.say(statusOf(side));
        printCharts(console_, battlefield(side), firing(side));
    }
    console_.say();
    radio(winner, remarks_.on(Occasion::Victory));
    radio(opponent(winner), remarks_.on(Occasion::Defeat));
    console_.say(
        console_.inked(Ink::Strong, fmt::format("{}, you win! Great game!", callSign(winner))));
    console_.say(
        fmt::format("{}, you are demoted! Return home in shame!", callSign(opponent(winner))));
}

}  // namespace battleship
