#include "engine/campaign/calibration.hpp"

#include <future>
#include <vector>

#include "engine/ai/tell_reader.hpp"

namespace battleship {
namespace {

/// Whole numbers, so that the number of threads cannot change a result.
struct MissionTotals {
    std::array<long long, starsInAMission> stars{};
    long long rounds = 0;
    long long shotsSaved = 0;
    int forfeits = 0;
    std::optional<Forfeit> firstForfeit;
};

/// The commander expects a person, as it does in a real mission.
Record playedOut(const Record& start, bool blueIsUnarmed, const BotSeats& botSeats) {
    const auto thinkerOf = [&](Side side) -> Thinker {
        if (side == Side::Red) return thinkerFor(start.setup, side, OpponentKind::Person);
        return [blueIsUnarmed, thinker = thinkerFor(start.setup, side)](const Observation& seen,
                                                                        Allowance allowance) {
            if (blueIsUnarmed) allowance.weapons.clear();
            return thinker(seen, allowance);
        };
    };
    Session session(start, seatsOf(start, thinkerOf, botSeats));
    session.playOut();
    return session.record();
}

int shotsToSink(const Record& match, const std::optional<Tell>& known) {
    Observation seen(match.setup.rules, Side::Red);
    Random random(match.setup.seed);
    while (!seen.afloat().empty())
        seen.add(answerAt(likeliestGiven(known, seen, random), match.fleets.red, seen));
    return static_cast<int>(seen.ownShots().size());
}

void addGame(MissionTotals& totals, const Setup& setup, const BotSeats& botSeats) {
    const Scenario& scenario = setup.rules->scenario;
    const Record start = Record::of(setup);
    const Record match = playedOut(start, scenario.objective.noWeapon, botSeats);
    if (match.forfeit && match.winner() == Side::Red) {
        ++totals.forfeits;
        if (!totals.firstForfeit) totals.firstForfeit = match.forfeit;
    }
    Stars stars = starsEarnedIn(match);
    for (std::size_t extra = 0; extra < scenario.extras.size(); ++extra) {
        if (scenario.extras[extra].noWeapon)
            stars[extra + 1] = starsEarnedIn(playedOut(start, true, botSeats))[extra + 1];
    }
    for (int star = 0; star < starsInAMission; ++star) totals.stars[star] += stars[star] ? 1 : 0;
    const PerSide<int> turns = match.refereeNow().progress().turns;
    totals.rounds += std::max(turns.blue, turns.red);
    if (const auto& tell = setup.seats.red.computer->tell)
        totals.shotsSaved += shotsToSink(match, std::nullopt) - shotsToSink(match, tell);
}

}  // namespace

MissionMeasure measure(const Mission& mission, const Level& commander, const MeasurePlan& plan) {
    const auto playShare = [&](int thread) {
        MissionTotals totals;
        const BotSeats botSeats = plan.botSeats();
        for (int game = thread; game < plan.games; game += plan.threads) {
            Setup setup = mission.setup(commander, deriveSeed(plan.seed, Stream::Rematch, game));
            setup.seats.blue.computer = plan.player;
            addGame(totals, setup, botSeats);
        }
        return totals;
    };
    std::vector<std::future<MissionTotals>> shares(plan.threads);
    for (int thread = 0; thread < plan.threads; ++thread)
        shares[thread] = std::async(std::launch::async, playShare, thread);
    MissionTotals all;
    for (auto& share : shares) {
        const MissionTotals totals = share.get();
        for (int star = 0; star < starsInAMission; ++star) all.stars[star] += totals.stars[star];
        all.forfeits += totals.forfeits;
        if (!all.firstForfeit) all.firstForfeit = totals.firstForfeit;
        all.rounds += totals.rounds;
        all.shotsSaved += totals.shotsSaved;
    }
    const auto mean = [&](long long total) { return static_cast<double>(total) / plan.games; };
    return {{mean(all.stars[0]), mean(all.stars[1]), mean(all.stars[2])},
            mean(all.rounds),
            mean(all.shotsSaved),
            all.forfeits,
            all.firstForfeit};
}

}  // namespace battleship
