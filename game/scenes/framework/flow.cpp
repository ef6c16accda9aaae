#include "game/scenes/framework/flow.hpp"

#include "engine/rules/random_fleet.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"

namespace battleship {
namespace {

void openSceneFor(Context& context, Series series = {}) {
    const Record& record = context.match->session().record();
    const Viewpoint viewpoint(record.setup);
    if (viewpoint.isSpectator())
        return context.stack.reset(viewerScene(context, context.match, series));

    if (!record.fleets.blue.empty()) context.data.keeper.keep(record);
    if (context.match->session().referee().phase() == Phase::Deployment) {
        context.stack.reset(deploymentScene(context));
    } else {
        context.stack.reset(battleScene(context));
    }
    if (viewpoint.isShared()) context.stack.push(handoverScene(context));
}

}  // namespace

void showMenu(Context& context) {
    context.match.reset();
    context.data.keeper.leave();
    context.stack.reset(menuScene(context));
}

void startMatch(Context& context, const Setup& setup, Series series) {
    playMatch(context, context.data.keeper.begin(setup), series);
}

void continueMatch(Context& context) {
    if (context.data.matches.list(MatchStore::Shelf::Unfinished).size() <= 1)
        return resumeMatch(context, 1);
    context.stack.reset(matchListScene(context, MatchStore::Shelf::Unfinished));
}

void resumeMatch(Context& context, int number) {
    const auto record = context.data.keeper.resumeNumber(number);
    if (record) return playMatch(context, *record);
    context.warnings.tell(verbatim(sentence(record.error())));
    showMenu(context);
}

void startQuickBattle(Context& context) {
    Record record = context.data.keeper.begin(context.newSetup(Mode::PlayerVsComputer));
    Random random(record.setup.fleetSeed(Side::Blue));
    record.fleets.blue = randomFleet(*record.setup.rules, Side::Blue, random);
    playMatch(context, record);
}

void startMission(Context& context, const Mission& mission) {
    startMatch(context, missionSetup(context.config, mission, context.takeSeed()));
}

void startHunt(Context& context, Day day) {
    playOrTell(context, context.data.keeper.takeUpHunt(day, localToday()));
}

void leaveMatch(Context& context, const Setup& setup, const Mission* chosen) {
    const bool toChart =
        setup.origin == Origin::Mission && !context.config.campaign.missions.empty();
    if (!toChart && !setup.hunt) return showMenu(context);
    context.match.reset();
    context.data.keeper.leave();
    context.stack.reset(toChart ? campaignScene(context, chosen) : dailyHuntScene(context));
}

void playOrTell(Context& context, const Fallible<Record>& record) {
    if (record) return playMatch(context, *record);
    context.notices.post(sentence(record.error()));
}

void showReplay(Context& context, const Record& record) {
    showMenu(context);
    context.stack.push(replayScene(context, record));
}

void playMatch(Context& context, const Record& record, Series series) {
    if (record.winner()) return showReplay(context, record);
    context.match = std::make_shared<LiveMatch>(
        record, context.worker,
        [&context](const Record& changed) { context.data.keeper.keep(changed); });
    openSceneFor(context, series);
}

void deployFleet(Context& context, const Fleet& fleet) {
    const Session& session = context.match->session();
    session.person(session.referee().turn())->deploy(fleet);
    context.match->poll();
    openSceneFor(context);
}

}  // namespace battleship
