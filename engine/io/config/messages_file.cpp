#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string_view>

#include "engine/io/config/config_files.hpp"

namespace battleship {
namespace {

constexpr Range remarkCount{1, 200};
constexpr Range remarkLength{1, 60};

struct OccasionEntry {
    Occasion occasion;
    std::string_view key;
    /// Empty where only a commander speaks.
    std::string_view builtInRemark{};
};

/// The built-in remarks are shipped ones too, and so are in the catalogue.
constexpr std::array<OccasionEntry, 15> occasions{{
    {Occasion::Hit, "hit", "Great shot"},
    {Occasion::Miss, "miss", "Splash. Nothing but ocean."},
    {Occasion::Sinking, "sinking", "She's going down! Scratch one!"},
    {Occasion::Streak, "streak", "We have their range now!"},
    {Occasion::Victory, "victory", "The sea is ours, Commander!"},
    {Occasion::Defeat, "defeat", "All ships lost. Take to the boats, Commander."},
    {Occasion::Opening, "opening"},
    {Occasion::Spared, "spared"},
    {Occasion::Struck, "struck"},
    {Occasion::Loss, "loss"},
    {Occasion::LastShip, "last_ship"},
    {Occasion::Strike, "strike"},
    {Occasion::Torpedo, "torpedo"},
    {Occasion::Contact, "contact"},
    {Occasion::Clear, "clear"},
}};

void readVoice(ObjectReader& entry, Messages& voice) {
    for (const OccasionEntry& occasion : occasions) {
        std::vector<std::string> remarks;
        entry.readTexts(occasion.key, remarks, remarkCount, remarkLength);
        if (!remarks.empty()) voice[occasion.occasion] = remarks;
    }
}

}  // namespace

void readMessagesFile(ObjectReader& file, Config& config) {
    for (const OccasionEntry& entry : occasions) {
        if (entry.builtInRemark.empty()) continue;
        std::vector<std::string>& remarks = config.messages[entry.occasion];
        if (remarks.empty()) {
            file.require(entry.key, phrase("missing; expected a list of remarks"));
        } else if (file.has(entry.key)) {
            config.playersOccasions.insert(entry.occasion);
        }
        file.readTexts(entry.key, remarks, remarkCount, remarkLength);
    }
}

void readVoicesFile(ObjectReader& file, Config& config) {
    // The first file may name any level, so that it stays sound when ai.json has given way.
    std::set<std::string> ids;
    if (config.voices.empty()) std::ranges::copy(file.keys(), std::inserter(ids, ids.end()));
    for (const auto& voice : config.voices) ids.insert(voice.first);
    for (const Level& level : config.levels) ids.insert(level.id);
    for (const std::string& id : ids)
        file.readObject(id, [&](ObjectReader& entry) { readVoice(entry, config.voices[id]); });
}

void useBuiltInMessages(Config& config) {
    for (const OccasionEntry& entry : occasions) {
        if (!entry.builtInRemark.empty())
            config.messages[entry.occasion] = {std::string(entry.builtInRemark)};
    }
}

}  // namespace battleship
