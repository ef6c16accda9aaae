#include "game/terminal/text_match.hpp"

#include "engine/ai/odds/odds.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/terminal/narrator.hpp"
#include "game/terminal/text_deployment.hpp"
#include "game/terminal/typed_cell.hpp"

namespace battleship {
namespace {

void tellHint(Console& console, const Record& record) {
    if (record.hint)
        console.say(tr("The likeliest cell is {cell}. This match will earn no rank.",
                       cellName(*record.hint)));
}

void askForShots(Console& console, Session& session, MatchKeeper& keeper, Narrator& narrator) {
    const Referee& referee = session.referee();
    const Side side = referee.turn();
    PersonSeat& seat = *session.person(side);
    const std::string prompt =
        tr("{side} fire at a coordinate:", console.inked(inkOf(side), callSign(side)));
    std::string help = cellHelp() + '\n' +
                       tr("Type grids to see the grids again, or hint for the likeliest cell.");
    if (referee.rules().turn == TurnRule::Salvo) {
        help += ' ' + tr("Type undo to take back the last cell of this salvo.");
        console.say(trPlural("{side} salvo: {count} shot to aim.",
                             "{side} salvo: {count} shots to aim.", referee.shotsDue(),
                             callSign(side)));
    }

    while (seat.leftToAim(referee) > 0) {
        const std::string answer = console.ask(prompt, help);
        const std::string word = lowerCase(answer);
        if (word == "grids") {
            narrator.showGrids();
        } else if (word == "hint") {
            session.noteHint(likeliestCell(referee.seenBy(side), seat.aimed()));
            keeper.keep(session.record());
            tellHint(console, session.record());
        } else if (word == "undo" && seat.aimed().empty()) {
            console.say(tr("A shot that has been fired cannot be taken back."));
        } else if (word == "undo") {
            console.say(tr("{cell} is out of the salvo.", cellName(seat.aimed().back())));
            seat.unaim(seat.aimed().back());
        } else if (const auto cell = readTypedCell(answer, referee.rules().grid); !cell) {
            console.say(cell.error());
        } else if (const Ruling aimed = seat.aim(*cell, referee); !aimed) {
            console.say(sentence(describe(aimed.error())));
        } else if (seat.leftToAim(referee) > 0) {
            console.say(tr("Aimed; {left} to go.", seat.leftToAim(referee)));
        }
    }
    seat.fire();
}

void tellOpening(Console& console, const Record& record) {
    if (seedCostsRank(record.setup))
        console.say(tr("The seed was chosen, so this match will earn no rank."));
    console.say(tr("Start the battle!"));
    if (record.setup.rules->first == FirstMove::CoinToss)
        console.say(tr("The {side} wins the toss and fires first.", callSign(record.first)));
}

}  // namespace

void playTextMatch(Console& console, const Record& start, const FleetFiles& files,
                   MatchKeeper& keeper) {
    Session session(start);
    const Referee& referee = session.referee();
    const Record& record = session.record();
    const auto step = [&] {
        const auto stepped = session.step();
        if (stepped && stepped != Session::Step::Waiting) keeper.keep(record);
        if (!stepped) console.say(sentence(describe(stepped.error())));
        return stepped == Session::Step::Moved;
    };
    while (referee.phase() == Phase::Deployment) {
        session.person(referee.turn())->deploy(askForFleet(console, session, files));
        step();
    }

    Narrator narrator(console, session, files.config.messages);
    if (record.log.empty()) tellOpening(console, record);
    narrator.showGrids();
    tellHint(console, record);
    const auto endsRound = [&](const Move& move) {
        return move.side != record.first && move.next == record.first;
    };
    while (referee.phase() == Phase::Battle) {
        if (session.person(referee.turn()) != nullptr)
            askForShots(console, session, keeper, narrator);
        if (!step()) continue;
        narrator.tellTurn(record.log.back());
        if (endsRound(record.log.back()))
            narrator.tellRound(static_cast<int>(std::ranges::count_if(record.log, endsRound)));
    }
    narrator.tellEnding();
}

}  // namespace battleship
