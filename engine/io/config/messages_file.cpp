#include <array>
#include <string_view>

#include "engine/io/config/config_files.hpp"

namespace battleship {
namespace {

constexpr Range remarkCount{1, 200};
constexpr Range remarkLength{1, 60};

struct OccasionEntry {
    Occasion occasion;
    std::string_view key;
    std::string_view builtInRemark;
};

constexpr std::array<OccasionEntry, 6> occasions{{
    {Occasion::Hit, "hit", "Great shot"},
    {Occasion::Miss, "miss", "Nothing but water."},
    {Occasion::Sinking, "sinking", "She's going down!"},
    {Occasion::Streak, "streak", "We have their range!"},
    {Occasion::Victory, "victory", "The day is ours, Commander!"},
    {Occasion::Defeat, "defeat", "The fleet is lost, Commander."},
}};

}  // namespace

void readMessagesFile(ObjectReader& file, Config& config) {
    for (const OccasionEntry& entry : occasions) {
        std::vector<std::string>& remarks = config.messages[entry.occasion];
        if (remarks.empty()) file.require(entry.key, phrase("missing; expected a list of remarks"));
        file.readTexts(entry.key, remarks, remarkCount, remarkLength);
    }
}

void useBuiltInMessages(Config& config) {
    for (const OccasionEntry& entry : occasions) {
        config.messages[entry.occasion] = {std::string(entry.builtInRemark)};
    }
}

}  // namespace battleship
