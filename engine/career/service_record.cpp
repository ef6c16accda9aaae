#include "engine/career/service_record.hpp"

#include <algorithm>

#include "engine/ai/shooter.hpp"
#include "engine/rules/tally.hpp"

namespace battleship {

void ServiceRecord::add(const Record& record) {
    if (std::ranges::any_of(recent, [&](const Game& game) { return game.id == record.id; })) return;
    const Side player = record.setup.challenger().value();
    const Level& level = record.setup.seats[opponent(player)].computer.value();
    const Tally shooting = tally(record.refereeAfter(record.turns()).seenBy(player));
    const bool won = record.winner() == player;

    const OpponentStats fresh{{level.id, level.name},
                              {record.setup.rules->id, record.setup.rules->name}};
    const auto isSame = [](const Entry& known, const Entry& played) {
        return known.id.empty() ? known.name == played.name : known.id == played.id;
    };
    auto stats = std::ranges::find_if(opponents, [&](const OpponentStats& each) {
        return isSame(each.level, fresh.level) && isSame(each.rules, fresh.rules);
    });
    if (stats == opponents.end()) stats = opponents.insert(stats, fresh);
    stats->level = fresh.level;
    stats->rules = fresh.rules;
    ++(won ? stats->wins : stats->losses);
    stats->shots += shooting.shots;
    stats->hits += shooting.hits;

    if (!won) rank = std::max(0, rank - 1);
    if (won && record.canEarnRank()) {
        rank = learns(level) ? topRank : std::max(rank, std::min(rank + 1, topRank - 1));
        if (stats->bestGame == 0 || shooting.shots < stats->bestGame)
            stats->bestGame = shooting.shots;
    }
    if (std::ssize(recent) == mostRecent) recent.erase(recent.begin());
    recent.push_back(
        {record.id, won, record.hinted, shooting.accuracyPercent(), record.setup.seedChosen});
}

}  // namespace battleship
