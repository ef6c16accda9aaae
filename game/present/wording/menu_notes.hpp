#pragma once

#include <optional>
#include <string>

#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/present/storage/player_data.hpp"

namespace battleship {

// The few words beside each choice in the menu.

/// "Pacific · Expert".
std::string quickChoices(const Config& config, const Settings& settings);
/// Nothing if there is nothing to continue.
std::optional<std::string> unfinishedMatches(PlayerData& data, const Config& config);
std::string campaignStanding(const Campaign& campaign, const CampaignProgress& progress);
std::string huntStanding(const HuntLog& hunts, Day today);

}  // namespace battleship
