#pragma once

#include "engine/io/config/config.hpp"
#include "engine/io/json/object_reader.hpp"

namespace battleship {

/// Each lays one file over its own part of `config`, and checks that the part is then whole.
void readRulesFile(ObjectReader& file, Config& config);
void readLevelsFile(ObjectReader& file, Config& config);
void readMessagesFile(ObjectReader& file, Config& config);
void readVoicesFile(ObjectReader& file, Config& config);
void readWeatherFile(ObjectReader& file, Config& config);
void readCampaignFile(ObjectReader& file, Config& config);

/// Each fills the same part with just enough to play, for when the shipped file is faulty.
void useBuiltInRules(Config& config);
void useBuiltInLevel(Config& config);
void useBuiltInMessages(Config& config);
void useBuiltInWeather(Config& config);

/// One entry of those files, as a match record holds it too.
void readStoredRuleSet(ObjectReader& entry, Rules& rules);
void readStoredLevel(ObjectReader& entry, Level& level);
Json toJson(const Rules& rules);
Json toJson(const Level& level);

/// A rule set of a mission's or a host's, which is checked as one in rules.json is. A weapon may be
/// taken from the `catalogue` by its id.
void readNewRuleSet(ObjectReader& entry, Rules& rules, const std::vector<Weapon>& catalogue = {});
/// The `tell` of a level or of a mission.
void readTell(ObjectReader& owner, std::optional<Tell>& tell);

}  // namespace battleship
