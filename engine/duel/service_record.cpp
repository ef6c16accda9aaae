#include "engine/duel/service_record.hpp"

#include <algorithm>

#include "engine/ai/shooter.hpp"
#include "engine/rules/tally.hpp"

namespace battleship {

void ServiceRecord::add(const Record& record) {
    if (std::any_of(recent.begin(), recent.end(),
                    [&](const Game& game) { return game.id == record.id; }))
        return;
    const Side player = record.setup.seats.blue.isPerson() ? Side::Blue : Side::Red;
    const Level& level = record.setup.seats[opponent(player)].computer.value();
    const Tally shooting = tally(record.matchAfter(record.turns.size()).seenBy(player));
    const bool won = record.winner() == player;

    const Posting fresh{level.name, record.setup.rules->name};
    auto posting = std::find_if(postings.begin(), postings.end(), [&](const Posting& each) {
        return each.level == fresh.level && each.rules == fresh.rules;
    });
    if (posting == postings.end()) posting = postings.insert(posting, fresh);
    ++(won ? posting->wins : posting->losses);
    posting->shots += shooting.shots;
    posting->hits += shooting.hits;

    if (!won) rank = std::max(0, rank - 1);
    if (won && record.canEarnRank()) {
        rank = learns(level) ? topRank : std::max(rank, std::min(rank + 1, topRank - 1));
        if (posting->bestGame == 0 || shooting.shots < posting->bestGame)
            posting->bestGame = shooting.shots;
    }
    if (std::ssize(recent) == mostRecent) recent.erase(recent.begin());
    recent.push_back(
        {record.id, won, record.hinted, shooting.accuracyPercent(), record.setup.seedChosen});
}

}  // namespace battleship
