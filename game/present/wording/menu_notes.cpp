#include "game/present/wording/menu_notes.hpp"

#include "game/language/translation.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/tournament_words.hpp"

namespace battleship {

std::string quickChoices(const Config& config, const Settings& settings) {
    constexpr Mode mode = Mode::PlayerVsComputer;
    return joined({trConfig(quickRules(config, settings)->name),
                   trConfig(chosenLevel(config, settings, mode, Side::Red).name)},
                  " · ");
}

std::optional<std::string> unfinishedMatches(PlayerData& data, const Config& config) {
    MatchStore& matches = data.matches;
    const auto files = matches.list(MatchStore::Shelf::Unfinished);
    const std::string count = trPlural("{count} match", "{count} matches", files.size());
    if (const auto tournament = data.tournament.loadUnfinished()) {
        // After a dot, the count would read as the tournament's own matches.
        if (!files.empty()) return joined({tr("Tournament"), count}, " + ");
        return joined({tr("Tournament"), tieName(*tournament, *tournament->nextTie())}, " · ");
    }
    if (files.size() > 1) return count;
    const auto record = files.empty() ? std::nullopt : matches.open(files.front());
    if (!record) return std::nullopt;
    return joined({pairingOf(record->setup, config.levels), lengthOf(*record)}, " · ");
}

std::string campaignStanding(const Campaign& campaign, const CampaignProgress& progress) {
    const int stars = progress.starsIn(campaign);
    return stars == 0 ? tr("Learn as you play")
                      : tr("{stars} of {most} stars", stars, mostStarsIn(campaign));
}

std::string huntStanding(const HuntLog& hunts, Day today) {
    if (const HuntResult* result = hunts.on(today)) return huntResultInWords(*result);
    const int streak = hunts.streakOn(today);
    return joined({dayInWords(today), streak > 0 ? streakInWords(streak) : ""}, " · ");
}

}  // namespace battleship
