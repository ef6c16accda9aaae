#include "game/scenes/tournament/tournament_flow.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "game/language/translation.hpp"
#include "game/present/session/live_match.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"

namespace battleship {
namespace {

/// Null, with a notice, if another copy of the game has the tournament open.
TournamentStore::Claim claimOrTell(Context& context) {
    auto claim = context.data.tournament.claim();
    if (claim) return std::move(*claim);
    context.notices.post(sentence(claim.error()));
    return nullptr;
}

void openTournament(Context& context, Tournament tournament, TournamentStore::Claim claim) {
    context.tournament = std::make_shared<LiveTournament>(
        std::move(tournament), context.data.tournament, std::move(claim));
    // A tie is a show first, and the heat map hides the sea.
    context.viewer.heat = false;
    context.stack.reset(bracketScene(context));
}

void leavePlay(Context& context, std::size_t tie, TieEntrance entrance) {
    context.match.reset();
    context.bots.dismiss();
    context.stack.reset(tieScene(context, tie, entrance));
}

std::function<std::string()> occasionOf(const Tournament& bracket, std::size_t tie) {
    return [bracket, tie] { return joined({tieName(bracket, tie), pickIn(bracket, tie)}); };
}

void replayFrom(Context& context, std::size_t tie, const Series& before) {
    const std::vector<Record> games = context.tournament->gamesOf(tie);
    if (before.games.size() == games.size()) return;
    const Record& game = games[before.games.size()];
    Series after = before;
    after.add(game);
    const auto goOn = [&context, tie, after] {
        context.stack.pop();
        replayFrom(context, tie, after);
    };
    context.stack.push(viewerScene(context, std::make_shared<LiveMatch>(game, context.worker),
                                   {before, occasionOf(context.tournament->bracket(), tie), goOn}));
}

}  // namespace

void startTournament(Context& context, const TournamentPlan& plan) {
    auto claim = claimOrTell(context);
    if (!claim) return;
    context.data.tournament.clear();
    openTournament(context, drawTournament(plan, context.takeSeed().value), std::move(claim));
}

void continueTournament(Context& context) {
    auto claim = claimOrTell(context);
    if (!claim) return;
    auto tournament = context.data.tournament.load();
    if (!tournament) return context.notices.post(tr("That tournament is no longer there."));
    openTournament(context, std::move(*tournament), std::move(claim));
}

void discardTournament(Context& context) {
    if (const auto claim = claimOrTell(context)) context.data.tournament.clear();
}

bool checkTieCanBePlayed(Context& context, std::size_t tie) {
    const auto check = [&](Side side) {
        return context.config.checkCanPlay(*context.tournament->bracket().entrantIn({tie, side}));
    };
    const Fallible<> ready = check(Side::Blue).and_then([&] { return check(Side::Red); });
    if (!ready) context.notices.post(sentence(ready.error()));
    return ready.has_value();
}

void watchTie(Context& context, std::size_t tie) {
    LiveTournament& tournament = *context.tournament;
    const Tournament& bracket = tournament.bracket();
    if (bracket.winnerOf(tie)) return leavePlay(context, tie, TieEntrance::FromPlay);
    const auto keep = [&tournament, tie](const Record& game) { tournament.keep(tie, game); };
    context.match = std::make_shared<LiveMatch>(tournament.takeUpGame(tie), context.worker, keep,
                                                context.bots.seats());
    context.stack.reset(
        viewerScene(context, context.match,
                    {.series = bracket.seriesIn(tie),
                     .occasion = occasionOf(bracket, tie),
                     .goOn = [&context, tie] { watchTie(context, tie); },
                     .skip = [&context, tie] { leavePlay(context, tie, TieEntrance::Skipping); }}));
}

void watchTieAgain(Context& context, std::size_t tie) {
    replayFrom(context, tie, {context.tournament->bracket().bestOf});
}

}  // namespace battleship
