#include "engine/career/service_record.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/tally.hpp"

namespace battleship {
namespace {

ServiceRecord::OpponentStats& statsFor(std::vector<ServiceRecord::OpponentStats>& opponents,
                                       const Level& level, const Rules& rules) {
    using Entry = ServiceRecord::Entry;
    const ServiceRecord::OpponentStats fresh{{level.id, level.name}, {rules.id, rules.name}};
    const auto isSame = [](const Entry& known, const Entry& played) {
        return known.id.empty() ? known.name == played.name : known.id == played.id;
    };
    auto stats = std::ranges::find_if(opponents, [&](const ServiceRecord::OpponentStats& each) {
        return isSame(each.level, fresh.level) && isSame(each.rules, fresh.rules);
    });
    if (stats == opponents.end()) stats = opponents.insert(stats, fresh);
    stats->level = fresh.level;
    stats->rules = fresh.rules;
    return *stats;
}

void addSkirmish(ServiceRecord& service, const Record& record, Earnings& earnings) {
    const Side player = record.setup.challenger().value();
    const Level& level = record.setup.seats[opponent(player)].computer.value();
    const Tally shooting = tally(record.refereeNow().seenBy(player));
    const bool won = record.winner() == player;

    ServiceRecord::OpponentStats& stats = statsFor(service.opponents, level, *record.setup.rules);
    ++(won ? stats.wins : stats.losses);
    stats.shots += shooting.shots;
    stats.hits += shooting.hits;
    if (std::ssize(service.recent) == ServiceRecord::mostRecent)
        service.recent.erase(service.recent.begin());
    service.recent.push_back(
        {record.id, won, record.hinted, shooting.accuracyPercent(), record.setup.seedChosen});

    if (!won && record.setup.defeatCounts()) {
        service.merit = meritAfterDefeat(service.merit, level);
        service.worthyWinsInARow = 0;
    }
    if (!won || !record.canEarnRank()) return;
    service.merit = meritAfterWin(service.merit, level);
    service.noteGradeBeaten(level);
    if (strengthOf(level) >= worthyStrength) ++service.worthyWinsInARow;
    if (shooting.shots < stats.bestGame) earnings.formerBest = stats.bestGame;
    if (stats.bestGame == 0 || shooting.shots < stats.bestGame) stats.bestGame = shooting.shots;
}

/// Only a new star earns anything, so a mission may be entered twice.
void addMission(ServiceRecord& service, const Record& record, Earnings& earnings) {
    if (record.winner() != Side::Blue) return;
    Stars& held = service.campaign.stars[record.setup.rules->id];
    earnings.newStars = starsEarnedIn(record) & ~held;
    held |= earnings.newStars;
    if (record.canEarnRank())
        service.merit = meritAfterStars(service.merit, record.setup.seats.red.computer.value(),
                                        static_cast<int>(earnings.newStars.count()));
}

}  // namespace

void ServiceRecord::noteGradeBeaten(const Level& level) {
    const double strength = strengthOf(level);
    if (strength == std::floor(strength)) gradesBeaten.set(static_cast<std::size_t>(strength) - 1);
}

Earnings ServiceRecord::add(const Record& record, const Campaign& missions) {
    Earnings earnings{merit, merit};
    if (const auto& hunt = record.setup.hunt) {
        if (hunt->practice || !hunts.results.emplace(hunt->day, HuntResult::of(record)).second)
            return earnings;
    } else {
        if (std::ranges::count(recent, record.id, &Game::id) > 0) return earnings;
        if (record.setup.isMission()) {
            addMission(*this, record, earnings);
        } else {
            addSkirmish(*this, record, earnings);
        }
        const Side player = record.setup.challenger().value();
        earnings.firstConquest =
            record.winner() == player &&
            beaten.insert(record.setup.seats[opponent(player)].computer->id).second;
    }
    for (const Medal medal : medalsDeserved(record, *this, missions)) {
        if (medals.emplace(medalIds[static_cast<std::size_t>(medal)], record.date).second)
            earnings.medals.push_back(medal);
    }
    earnings.merit = merit;
    return earnings;
}

}  // namespace battleship
