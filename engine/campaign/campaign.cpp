#include "engine/campaign/campaign.hpp"

#include <algorithm>
#include <utility>

namespace battleship {

Setup Mission::setup(Level level, Seed seed) const {
    if (tell) level.tell = tell;
    return {.rules = rules,
            .seats = {.red = {std::move(level)}},
            .seed = seed,
            .origin = Origin::Mission,
            .weather = weather};
}

const Mission* Campaign::find(std::string_view id) const {
    const auto found = std::ranges::find(missions, id, &Mission::id);
    return found != missions.end() ? &*found : nullptr;
}

}  // namespace battleship
