#pragma once

#include <bitset>
#include <map>
#include <string>

#include "engine/campaign/campaign.hpp"
#include "engine/session/record.hpp"

namespace battleship {

inline constexpr int starsInAMission = 3;
/// The first is for the win, and the others for the extra objectives.
using Stars = std::bitset<starsInAMission>;

/// `*` for each that is set and `-` for each that is not, in order.
template <std::size_t size>
std::string marksOf(const std::bitset<size>& flags) {
    std::string marks;
    for (std::size_t place = 0; place < size; ++place) marks += flags[place] ? '*' : '-';
    return marks;
}

Stars starsEarnedIn(const Record& record);

/// The stars that the player holds. It is kept by id, and keeps those of missions that have gone.
struct CampaignProgress {
    std::map<std::string, Stars> stars;

    Stars starsIn(const Mission& mission) const;
    bool hasWon(const Mission& mission) const { return starsIn(mission)[0]; }
    int totalStars() const;
    /// Only those of the missions that there now are.
    int starsIn(const Campaign& campaign) const;
    /// `mission` is one of the campaign's.
    bool isOpen(const Mission& mission, const Campaign& campaign) const;
    /// The first that has yet to be won, or else that lacks a star. Null if there is none.
    const Mission* nextIn(const Campaign& campaign) const;

    bool operator==(const CampaignProgress&) const = default;
};

inline std::size_t mostStarsIn(const Campaign& campaign) {
    return starsInAMission * campaign.missions.size();
}

}  // namespace battleship
