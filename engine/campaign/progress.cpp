#include "engine/campaign/progress.hpp"

#include <algorithm>

namespace battleship {

Stars starsEarnedIn(const Record& record) {
    Stars stars;
    if (record.winner() != Side::Blue) return stars;
    stars.set(0);
    const Referee end = record.refereeNow();
    const std::vector<Objective>& extras = record.setup.rules->scenario.extras;
    for (std::size_t place = 0; place < extras.size(); ++place)
        stars[place + 1] =
            stateOfExtra(extras[place], end.progress(), Side::Blue) == ObjectiveState::Met;
    return stars;
}

Stars CampaignProgress::starsIn(const Mission& mission) const {
    const auto found = stars.find(mission.id());
    return found != stars.end() ? found->second : Stars{};
}

int CampaignProgress::totalStars() const {
    std::size_t total = 0;
    for (const auto& entry : stars) total += entry.second.count();
    return static_cast<int>(total);
}

int CampaignProgress::starsIn(const Campaign& campaign) const {
    std::size_t total = 0;
    for (const Mission& mission : campaign.missions) total += starsIn(mission).count();
    return static_cast<int>(total);
}

bool CampaignProgress::isOpen(const Mission& mission, const Campaign& campaign) const {
    return hasWon(mission) || totalStars() >= mission.starsToOpen ||
           std::all_of(campaign.missions.data(), &mission,
                       [this](const Mission& earlier) { return hasWon(earlier); });
}

const Mission* CampaignProgress::nextIn(const Campaign& campaign) const {
    for (const Mission& mission : campaign.missions) {
        if (!hasWon(mission)) return &mission;
    }
    for (const Mission& mission : campaign.missions) {
        if (!starsIn(mission).all()) return &mission;
    }
    return nullptr;
}

}  // namespace battleship
