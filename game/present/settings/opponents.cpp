#include "game/present/settings/opponents.hpp"

#include <algorithm>

namespace battleship {

std::vector<const Level*> levelsOnOffer(const Config& config, const ServiceRecord& service) {
    std::vector<const Level*> levels;
    for (const Level& level : config.levels) {
        if (!level.metInCampaign) levels.push_back(&level);
    }
    for (const Level& level : config.levels) {
        if (level.metInCampaign && service.beaten.contains(level.id)) levels.push_back(&level);
    }
    return levels;
}

const Level* levelToTryNext(const Config& config, const ServiceRecord& service,
                            const Record& record) {
    const Side player = record.setup.challenger().value();
    const bool won = record.winner() == player;
    if (record.setup.hasOutsideBot()) return nullptr;
    const auto& recent = service.recent;
    if (!won && (recent.size() < 2 || recent[recent.size() - 2].won)) return nullptr;

    const double played = strengthOf(record.setup.seats[opponent(player)].computer.value());
    const auto stepTo = [&](const Level* level) {
        return (strengthOf(*level) - played) * (won ? 1 : -1);
    };
    std::vector<const Level*> levels = levelsOnOffer(config, service);
    std::erase_if(levels,
                  [&](const Level* level) { return level->isOutsideBot() || stepTo(level) <= 0; });
    return levels.empty() ? nullptr : std::ranges::min(levels, {}, stepTo);
}

}  // namespace battleship
