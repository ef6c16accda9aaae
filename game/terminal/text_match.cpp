#include "game/terminal/text_match.hpp"

#include "game/present/wording/match_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/terminal/narrator.hpp"
#include "game/terminal/order_prompt.hpp"
#include "game/terminal/text_career.hpp"
#include "game/terminal/text_deployment.hpp"

namespace battleship {
namespace {

void tellAdvice(Console& console, const std::string& advice) {
    if (!advice.empty()) console.say(tr("Your staff: {advice}", advice));
}

}  // namespace

Record playTextMatch(Console& console, const Record& start, const FleetFiles& files,
                     MatchKeeper& keeper, RunningBots& bots) {
    Session session(start, seatsOf(start, {}, bots.seats()));
    const Referee& referee = session.referee();
    const Record& record = session.record();
    const auto step = [&] {
        const auto stepped = session.step();
        if (stepped && stepped != Session::Step::Waiting) keeper.keep(record);
        if (!stepped) console.say(sentence(describe(stepped.error())));
        return stepped == Session::Step::Moved;
    };
    tellBriefing(console, record, files.config);
    if (record.setup.hunt) keeper.keep(record);
    while (referee.phase() == Phase::Deployment) {
        if (PersonSeat* person = session.person(referee.turn())) {
            tellAdvice(console, adviceAt(Moment::Deployment, files.config.campaign, record.setup));
            person->deploy(askForFleet(console, session, files));
        }
        step();
    }

    Narrator narrator(console, session, files.config);
    narrator.tellOpening();
    tellHint(console, session);
    std::string advice;
    while (referee.phase() == Phase::Battle) {
        if (session.person(referee.turn()) != nullptr) {
            const std::string before = std::exchange(
                advice,
                adviceInBattle(files.config.campaign, record.setup, {record, record.turns()}));
            if (advice != before) tellAdvice(console, advice);
            askForOrder(console, session, keeper, narrator);
        }
        if (!step()) continue;
        narrator.tellLastMove();
        if (narrator.hasEndedRound()) tellObjectives(console, record);
    }
    narrator.tellEnding();
    session.playOut();
    return record;
}

}  // namespace battleship
