#pragma once

#include <vector>

#include "engine/career/service_record.hpp"
#include "engine/io/config/config.hpp"

namespace battleship {

/// The levels that the menus offer. Those beaten in the campaign come last, so that they move no
/// other's number.
std::vector<const Level*> levelsOnOffer(const Config& config, const ServiceRecord& service);

/// Whom to try after a plain match: the next stronger after a win, and the next weaker after two
/// defeats running. Null where a rematch is the thing.
const Level* levelToTryNext(const Config& config, const ServiceRecord& service,
                            const Record& record);

}  // namespace battleship
