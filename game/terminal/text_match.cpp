#include "game/terminal/text_match.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/ai/odds/odds.hpp"
#include "engine/io/text.hpp"
#include "game/present/wording.hpp"
#include "game/terminal/narrator.hpp"
#include "game/terminal/text_deployment.hpp"
#include "game/terminal/typed_cell.hpp"

namespace battleship {
namespace {

void tellHint(Console& console, const Record& record) {
    if (record.hint)
        console.say(fmt::format("The likeliest cell is {}. This match will earn no rank.",
                                cellName(*record.hint)));
}

std::vector<Cell> askForShots(Console& console, Duel& duel, Logbook& logbook, Narrator& narrator) {
    const Side side = duel.turn();
    const bool salvo = duel.rules().turn == TurnRule::Salvo;
    const std::string prompt =
        fmt::format("{} fire at a coordinate:", console.inked(inkOf(side), callSign(side)));
    const std::string help =
        fmt::format("{}\nType grids to see the grids again, or hint for the likeliest cell.{}",
                    cellHelp, salvo ? " Type undo to take back the last cell of this salvo." : "");
    if (salvo)
        console.say(
            fmt::format("{} salvo: {} to aim.", callSign(side), counted(duel.shotsDue(), "shot")));

    std::vector<Cell> aimed;
    while (std::ssize(aimed) < duel.shotsDue()) {
        const std::string answer = console.ask(prompt, help);
        const std::string word = lowerCase(answer);
        if (word == "grids") {
            narrator.showGrids();
        } else if (word == "hint") {
            duel.noteHint(likeliestCell(duel.seenBy(side), aimed));
            logbook.keep(duel.record());
            tellHint(console, duel.record());
        } else if (word == "undo" && aimed.empty()) {
            console.say("A shot that has been fired cannot be taken back.");
        } else if (word == "undo") {
            console.say(fmt::format("{} is out of the salvo.", cellName(aimed.back())));
            aimed.pop_back();
        } else if (const auto cell = readTypedCell(answer, duel.rules().grid); !cell) {
            console.say(cell.error());
        } else if (const auto refusal = duel.seenBy(side).checkAim(*cell, aimed)) {
            console.say(sentence(describe(*refusal)));
        } else {
            aimed.push_back(*cell);
            if (const auto left = duel.shotsDue() - std::ssize(aimed); left > 0)
                console.say(fmt::format("Aimed; {} to go.", left));
        }
    }
    return aimed;
}

void deployPeople(Console& console, Duel& duel, const FleetFiles& files, Logbook& logbook) {
    while (duel.phase() == Phase::Deployment) {
        if (const auto refusal = duel.deploy(askForFleet(console, duel, files)))
            console.say(sentence(describe(*refusal)));
        logbook.keep(duel.record());
    }
}

}  // namespace

void playTextMatch(Console& console, Duel& duel, const FleetFiles& files, Logbook& logbook) {
    deployPeople(console, duel, files, logbook);
    Narrator narrator(console, duel, files.config.messages);
    const std::vector<TurnReport>& turns = duel.record().turns;
    const Side first = duel.record().first;
    const auto endsRound = [&](const TurnReport& report) {
        return report.shooter != first && report.next == first;
    };
    if (turns.empty() && seedCostsRank(duel.setup()))
        console.say("The seed was chosen, so this match will earn no rank.");
    if (turns.empty()) console.say("Start the battle!");
    if (turns.empty() && duel.rules().first == FirstMove::CoinToss)
        console.say(fmt::format("The {} wins the toss and fires first.", callSign(first)));
    narrator.showGrids();
    tellHint(console, duel.record());
    while (!duel.winner()) {
        const auto request = duel.shotRequest();
        const TurnReport report =
            *duel.fire(request ? request->think() : askForShots(console, duel, logbook, narrator));
        logbook.keep(duel.record());
        narrator.tellTurn(report);
        if (endsRound(report))
            narrator.tellRound(
                static_cast<int>(std::count_if(turns.begin(), turns.end(), endsRound)));
    }
    narrator.tellEnding();
}

}  // namespace battleship
