#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/career/service_record.hpp"

namespace battleship {

/// One thing that a match earned, or cost.
struct Honour {
    enum class Kind { Merit, Promotion, Demotion, Medals, PersonalBest, Conquest, Streak };

    Kind kind;
    std::string headline;
    std::string note;
    std::vector<std::string> sprites{};
};

/// `service` has the match in it, and `levels` are those of the config.
std::vector<Honour> honoursFor(const Record& record, const Earnings& earnings,
                               const ServiceRecord& service, std::span<const Level> levels);

/// "165 merit · 25 more to Captain".
std::string meritInWords(int merit);

}  // namespace battleship
