#pragma once

#include <span>
#include <string>

#include "engine/campaign/calibration.hpp"

namespace battleship {

std::string progressReport(const Campaign& campaign, const CampaignProgress& progress);
std::string progressJson(const Campaign& campaign, const CampaignProgress& progress);

/// There is one of the `measures` for each mission.
std::string measureReport(const Campaign& campaign, const MeasurePlan& plan,
                          std::span<const MissionMeasure> measures);
std::string measureJson(const Campaign& campaign, const MeasurePlan& plan,
                        std::span<const MissionMeasure> measures);

}  // namespace battleship
