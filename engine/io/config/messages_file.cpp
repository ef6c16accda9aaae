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

/// The built-in remarks are shipped ones too, and so are in the catalogue.
constexpr std::array<OccasionEntry, 6> occasions{{
    {Occasion::Hit, "hit", "Great shot"},
    {Occasion::Miss, "miss", "Splash. Nothing but ocean."},
    {Occasion::Sinking, "sinking", "She's going down! Scratch one!"},
    {Occasion::Streak, "streak", "We have their range now!"},
    {Occasion::Victory, "victory", "The sea is ours, Commander!"},
    {Occasion::Defeat, "defeat", "All ships lost. Take to the boats, Commander."},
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
