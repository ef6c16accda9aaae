#include "game/present/wording/honours.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/medal_words.hpp"

namespace battleship {
namespace {

using Kind = Honour::Kind;

std::string wayToNextRank(int merit) {
    const int rank = rankFor(merit);
    if (rank == topRank) return tr("There is no higher rank");
    return tr("{merit} more merit to {rank}", meritFor(rank + 1) - merit, rankName(rank + 1));
}

std::string whyNoMerit(const Record& record, const Earnings& earnings) {
    const Side player = record.setup.challenger().value();
    const bool isMission = record.setup.isMission();
    if (record.winner() != player)
        return isMission ? tr("A lost mission costs nothing") : wayToNextRank(earnings.merit);
    if (!record.canEarnRank()) return aidNote(record);
    if (isMission && earnings.newStars.none()) return tr("Only a new star earns merit");
    return rankFor(earnings.merit) == topRank ? wayToNextRank(earnings.merit)
                                              : tr("To rise, beat a stronger opponent");
}

Honour meritHonour(const Record& record, const Earnings& earnings) {
    const int before = rankFor(earnings.meritBefore);
    const int rank = rankFor(earnings.merit);
    const int gain = earnings.merit - earnings.meritBefore;
    const std::vector insignia{"ranks/" + std::to_string(rank)};
    const std::string change = gain > 0 ? tr("+{merit} merit", gain) : tr("−{merit} merit", -gain);
    if (rank > before)
        return {Kind::Promotion, rankName(rank), tr("Promoted, with {change}", change), insignia};
    if (rank < before)
        return {Kind::Demotion, rankName(rank), tr("Demoted, with {change}", change), insignia};
    if (gain == 0) return {Kind::Merit, rankName(rank), whyNoMerit(record, earnings), insignia};
    return {Kind::Merit, change, wayToNextRank(earnings.merit), insignia};
}

Honour medalHonour(const std::vector<Medal>& medals) {
    if (medals.size() == 1) {
        const Citation only = citationOf(medals.front());
        return {Kind::Medals, only.name, only.deed, {only.sprite}};
    }
    Honour honour{Kind::Medals, trPlural("{count} medal", "{count} medals", medals.size()), ""};
    for (const Medal medal : medals) {
        const Citation citation = citationOf(medal);
        honour.sprites.push_back(citation.sprite);
        honour.note = joined({honour.note, citation.name}, ", ");
    }
    return honour;
}

}  // namespace

std::vector<Honour> honoursFor(const Record& record, const Earnings& earnings,
                               const ServiceRecord& service, std::span<const Level> levels) {
    std::vector<Honour> honours;
    if (const auto& hunt = record.setup.hunt) {
        if (const int streak = service.hunts.streakOn(hunt->day); !hunt->practice && streak > 0)
            honours.push_back(
                {Kind::Streak, streakInWords(streak), tr("A new hunt comes tomorrow")});
    } else {
        honours.push_back(meritHonour(record, earnings));
    }
    if (!earnings.medals.empty()) honours.push_back(medalHonour(earnings.medals));
    if (earnings.formerBest > 0)
        honours.push_back({Kind::PersonalBest, tr("Personal best"),
                           trPlural("Fewer than your {count} shot", "Fewer than your {count} shots",
                                    earnings.formerBest)});
    const Commander* commander = commanderOf(levels, record.setup, Side::Red);
    if (earnings.firstConquest && commander != nullptr &&
        std::ranges::find(levels, record.setup.seats.red.computer->id, &Level::id)->metInCampaign)
        honours.push_back({Kind::Conquest,
                           trConfig(commander->callSign),
                           tr("Can now be picked in New battle"),
                           {emblemSprite(commander)}});
    return honours;
}

std::string meritInWords(int merit) {
    const int rank = rankFor(merit);
    if (rank == topRank) return joined({tr("{merit} merit", merit), wayToNextRank(merit)}, " · ");
    return tr("{merit} merit · {more} more to {rank}", merit, meritFor(rank + 1) - merit,
              rankName(rank + 1));
}

}  // namespace battleship
