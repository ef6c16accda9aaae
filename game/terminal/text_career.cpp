#include "game/terminal/text_career.hpp"

#include "engine/analysis/debrief.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/language/translation.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/honours.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/present/wording/nameplate.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/rules_words.hpp"

namespace battleship {
namespace {

std::string boxFor(ObjectiveState state) {
    if (state == ObjectiveState::Open) return "[ ]";
    return state == ObjectiveState::Met ? "[*]" : "[x]";
}

void tellWhatNext(Console& console, const Record& record, const Config& config,
                  const ServiceRecord& service) {
    if (const auto& hunt = record.setup.hunt) {
        if (record.winner() != Side::Blue) return;
        console.say();
        console.say(textToShare(hunt->day, HuntResult::of(record),
                                service.hunts.streakOn(hunt->day), hunt->practice));
    } else if (record.setup.isMission()) {
        const Mission* next = service.campaign.nextIn(config.campaign);
        if (next != nullptr && next->id() != record.setup.rules->id)
            console.say(tr("For {name}, run: battleship text --mission {id}",
                           trConfig(next->rules->name), next->id()));
    } else if (const Level* level = levelToTryNext(config, service, record)) {
        console.say(tr("Try {level} next.", trConfig(level->name)));
    }
}

}  // namespace

void tellBriefing(Console& console, const Record& record, const Config& config) {
    const Setup& setup = record.setup;
    if (!setup.isTask()) return;
    console.say(console.inked(Ink::Strong, pairingOf(setup)));
    if (setup.hunt) {
        console.say(labelled(trConfig(setup.rules->name), fleetInWords(setup.rules->fleets.red)));
        console.say(tr("You hunt alone, with {supply} supply and no more to come.",
                       setup.rules->supply.start));
        console.say(setup.hunt->practice ? tr("This try is practice.") : tr("This try counts."));
    } else {
        if (const Mission* mission = config.campaign.find(setup.rules->id)) {
            for (const std::string& line : mission->briefing) console.say(trConfig(line));
        }
        console.say(
            joined({tr("Against {opponent}", Nameplate(config.levels, setup, Side::Red).name),
                    intelligenceOn(*setup.seats.red.computer)},
                   ". "));
        console.say(tr("Their fleet: {ships}", fleetInWords(setup.rules->fleets.red)));
    }
    console.say(termsOfBattle(*setup.rules));
    tellObjectives(console, record);
    console.say();
}

void tellObjectives(Console& console, const Record& record) {
    if (record.setup.hunt) {
        const int turns = record.blueTurnsAfter(record.turns());
        console.say(tr("Turns so far: {turns}. Par: {par}.", turns, record.setup.hunt->par));
    }
    if (!record.setup.isMission()) return;
    for (const OrderLine& line : ordersAfter(record, record.turns()))
        console.say(boxFor(line.state) + ' ' + line.text +
                    (line.count.empty() ? "" : " (" + line.count + ')'));
}

void tellEarnings(Console& console, const Record& record, const Config& config,
                  PlayerProfile& profile) {
    // Scripts expect the question of a rematch to follow a plain match's last words.
    if (!record.setup.isTask() && !console.isScreen()) return;
    if (Viewpoint(record.setup).isShared()) console.say(scoreOf(record.rematch()));
    const std::string epilogue = adviceAt(Moment::Victory, config.campaign, record.setup);
    if (record.winner() == Side::Blue && !epilogue.empty()) console.say(epilogue);
    if (record.setup.isMission()) tellObjectives(console, record);
    const auto earnings = profile.earningsOf(record);
    if (!earnings) return;
    const Debrief debrief = debriefOfSide(record, record.setup.challenger().value());
    if (!debrief.shots.empty())
        console.say(
            tr("Skill {skill}, luck {luck}.", debrief.skill(), signedTenths(debrief.luck())));
    const ServiceRecord service = profile.service();
    for (const Honour& honour : honoursFor(record, *earnings, service, config.levels))
        console.say(labelled(console.inked(Ink::Strong, honour.headline), honour.note));
    tellWhatNext(console, record, config, service);
}

}  // namespace battleship
