#include "game/present/remote/battle_list.hpp"

#include <algorithm>

namespace battleship {
namespace {

constexpr std::size_t mostBattles = 48;
constexpr Pause listedFor{3500};

}  // namespace

bool BattleList::poll() {
    if (!lookout_) return false;
    bool changed = false;
    for (const Lookout::Sighting& sighting : (*lookout_)->poll()) {
        if (const auto announcement = readAnnouncement(sighting.text))
            changed = note(*announcement, sighting.address) || changed;
    }
    const auto hasGone = [now = network_.now()](const Battle& battle) {
        return now - battle.lastSeen > listedFor;
    };
    return std::erase_if(battles_, hasGone) > 0 || changed;
}

bool BattleList::note(const Announcement& announcement, const std::string& address) {
    const Endpoint place{address, announcement.port};
    const auto known = std::ranges::find(battles_, announcement, &Battle::announcement);
    if (known == battles_.end()) {
        if (battles_.size() >= mostBattles) return false;
        battles_.push_back({announcement, {place}, network_.now()});
        return true;
    }
    known->lastSeen = network_.now();
    if (std::ranges::count(known->places, place) == 0 &&
        std::ssize(known->places) < Route::mostEndpoints)
        known->places.push_back(place);
    return false;
}

}  // namespace battleship
