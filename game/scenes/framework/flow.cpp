#include "game/scenes/framework/flow.hpp"

#include "engine/rules/random_fleet.hpp"
#include "game/present/remote/resumed_match.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/scenes/tournament/tournament_flow.hpp"

namespace battleship {
namespace {

void openSceneFor(Context& context, const Series& series = {}) {
    const Record& record = context.match->session().record();
    const Viewpoint viewpoint(record.setup);
    if (viewpoint.isSpectator())
        return context.stack.reset(viewerScene(context, context.match, {series}));

    if (!record.fleets.blue.empty() && !context.remote) context.data.keeper.keep(record);
    if (viewpoint.nextToDeploy(context.match->session().referee())) {
        context.stack.reset(deploymentScene(context));
    } else {
        context.stack.reset(battleScene(context));
    }
    if (viewpoint.isShared()) context.stack.push(handoverScene(context));
}

}  // namespace

void closeMatch(Context& context) {
    if (context.remote) context.remote->leave();
    context.remote.reset();
    context.match.reset();
    if (context.tournament) {
        context.tournament->close();
        context.viewer.heat = true;
    }
    context.tournament.reset();
    context.bots.dismiss();
    context.viewer.highlights = false;
    context.data.keeper.leave();
}

void showMenu(Context& context) {
    closeMatch(context);
    context.stack.reset(menuScene(context));
}

void startMatch(Context& context, const Setup& setup, const Series& series) {
    playMatch(context, context.data.keeper.begin(setup), series);
}

void continueMatch(Context& context) {
    const std::size_t saves = context.data.matches.list(MatchStore::Shelf::Unfinished).size();
    const bool hasTournament = context.data.tournament.loadUnfinished().has_value();
    if (saves == 0) return hasTournament ? continueTournament(context) : resumeMatch(context, 1);
    // A lone match that cannot go on is still listed, so that it can be deleted.
    if (saves == 1 && !hasTournament && playOrTell(context, context.data.keeper.resumeNumber(1)))
        return;
    context.stack.reset(matchListScene(context, MatchStore::Shelf::Unfinished));
}

void resumeMatch(Context& context, int number) {
    const auto record = context.data.keeper.resumeNumber(number);
    if (record) return playMatch(context, *record);
    context.warnings.tell(verbatim(sentence(record.error())));
    showMenu(context);
}

void startQuickBattle(Context& context) {
    Setup setup = context.newSetup(Mode::PlayerVsComputer);
    setup.rules = quickRules(context.config, context.settings);
    Record record = context.data.keeper.begin(setup);
    Random random(record.setup.fleetSeed(Side::Blue));
    record.fleets.blue = randomFleet(*record.setup.rules, Side::Blue, random);
    playMatch(context, record);
}

void startMission(Context& context, const Mission& mission) {
    startMatch(context, missionSetup(context.config, mission, context.takeSeed()));
}

void startHunt(Context& context, Day day) {
    playOrTell(context, context.data.keeper.takeUpHunt(day, context.today()));
}

void hostMatch(Context& context, const HostingPlan& plan) {
    context.remote = std::make_shared<HostedMatch>(context.network, context.data.keeper, plan);
    followSitting(context);
}

void joinMatch(Context& context, const Invitation& invitation) {
    context.remote = std::make_shared<JoinedMatch>(context.network, context.data.keeper, invitation,
                                                   context.settings.networkName);
    followSitting(context);
}

void followSitting(Context& context) {
    if (context.remote->isDrawn()) {
        context.match = std::make_shared<LiveMatch>(context.remote);
        openSceneFor(context);
    } else if (auto host = std::dynamic_pointer_cast<HostedMatch>(context.remote)) {
        context.stack.reset(hostLobbyScene(context, std::move(host)));
    } else {
        context.stack.reset(
            guestLobbyScene(context, std::static_pointer_cast<JoinedMatch>(context.remote)));
    }
}

void leaveMatch(Context& context, const Setup& setup, const Mission* chosen) {
    const bool toChart = setup.isMission() && !context.config.campaign.missions.empty();
    if (!toChart && !setup.hunt) return showMenu(context);
    closeMatch(context);
    context.stack.reset(toChart ? campaignScene(context, chosen) : dailyHuntScene(context));
}

bool playOrTell(Context& context, const Fallible<Record>& record) {
    if (record) {
        playMatch(context, *record);
    } else {
        context.notices.post(sentence(record.error()));
    }
    return record.has_value();
}

void showReplay(Context& context, const Record& record) {
    showMenu(context);
    context.stack.push(replayScene(context, record));
}

void playMatch(Context& context, const Record& record, const Series& series) {
    if (record.sitting) {
        context.remote = resumedMatch(context.network, context.data.keeper, record);
        return followSitting(context);
    }
    if (record.isOver()) return showReplay(context, record);
    context.match = std::make_shared<LiveMatch>(
        record, context.worker,
        [&context](const Record& changed) { context.data.keeper.keep(changed); },
        context.bots.seats());
    openSceneFor(context, series);
}

void deployFleet(Context& context, const Fleet& fleet) {
    const Session& session = context.match->session();
    session.person(Viewpoint(session.setup()).nextToDeploy(session.referee()).value())
        ->deploy(fleet);
    context.match->poll();
    openSceneFor(context);
}

}  // namespace battleship
