#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "engine/io/config/config_entries.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/config/entry_ids.hpp"
#include "engine/io/config/scenario_json.hpp"

namespace battleship {
namespace {

constexpr Range missionNameLength{1, 24};
constexpr Range briefingLines{0, 5};
constexpr Range briefingLineLength{1, 100};
constexpr Range adviceLength{1, 110};

constexpr std::array<std::pair<Moment, std::string_view>, 8> momentKeys{
    {{Moment::Deployment, "deployment"},
     {Moment::Opening, "opening"},
     {Moment::Miss, "miss"},
     {Moment::Hit, "hit"},
     {Moment::Sinking, "sinking"},
     {Moment::Contact, "contact"},
     {Moment::WeaponReady, "weapon_ready"},
     {Moment::Victory, "victory"}}};

void readIdAmong(ObjectReader& entry, std::string_view key, std::string& id,
                 const std::vector<std::string>& known) {
    std::vector<Named<std::string>> choices;
    choices.reserve(known.size());
    for (const std::string& each : known) choices.push_back({each, each});
    entry.readChoice(key, id, choices);
}

void readChartPoint(ObjectReader& owner, ChartPoint& point) {
    owner.readObject("at", [&](ObjectReader& entry) {
        entry.readReal("x", point.x, 0, 1);
        entry.readReal("y", point.y, 0, 1);
    });
}

void readChapters(ObjectReader& entries, std::vector<Chapter>& chapters) {
    readEntries(entries, idsOf(chapters, &Chapter::id), "name",
                [&](const std::string& id, ObjectReader& entry) {
                    Chapter& chapter = findOrAdd(chapters, id);
                    entry.readText("name", chapter.name, missionNameLength);
                    readChartPoint(entry, chapter.at);
                });
}

Mission newMission(ObjectReader& entry, const std::string& id, const Config& config) {
    for (const std::string_view key : {"commander", "stars", "at"})
        entry.require(key, phrase("missing; expected one in a new entry"));
    const std::vector<Chapter>& chapters = config.campaign.chapters;
    return {.rules = std::make_shared<const Rules>(
                Rules{.id = id, .name = id, .first = FirstMove::Blue, .showsWrecks = true}),
            .chapter = chapters.empty() ? "" : chapters.back().id};
}

void readMission(ObjectReader& entry, Mission& mission, const Config& config) {
    Rules rules = *mission.rules;
    entry.readObject(
        "rules", [&](ObjectReader& own) { readNewRuleSet(own, rules, config.standardWeapons); });
    entry.readText("name", rules.name, missionNameLength);
    readScenario(entry, rules);
    mission.rules = std::make_shared<const Rules>(rules);

    readIdAmong(entry, "chapter", mission.chapter, idsOf(config.campaign.chapters, &Chapter::id));
    readIdAmong(entry, "commander", mission.commander, idsOf(config.levels, &Level::id));
    readIdAmong(entry, "weather", mission.weather, idsOf(config.weathers, &Weather::id));
    readTell(entry, mission.tell);
    readChartPoint(entry, mission.at);
    entry.readNumber("stars_to_open", mission.starsToOpen, {0, 999});
    entry.readTexts("briefing", mission.briefing, briefingLines, briefingLineLength);
    entry.readObject("advice", [&](ObjectReader& advice) {
        mission.advice.clear();
        for (const auto& [moment, key] : momentKeys) {
            std::string text;
            advice.readText(key, text, adviceLength);
            if (!text.empty()) mission.advice[moment] = text;
        }
    });
}

void readMissions(ObjectReader& entries, Config& config) {
    std::vector<Mission>& missions = config.campaign.missions;
    const auto remove = [&](const std::string& id) {
        std::erase_if(missions, [&](const Mission& mission) { return mission.id() == id; });
    };
    const auto read = [&](const std::string& id, ObjectReader& entry) {
        auto mission = std::ranges::find(missions, id, &Mission::id);
        if (mission == missions.end())
            mission = missions.insert(mission, newMission(entry, id, config));
        readMission(entry, *mission, config);
    };
    readEntries(entries, idsOf(missions, &Mission::id), "rules", read, remove);
}

}  // namespace

void readCampaignFile(ObjectReader& file, Config& config) {
    Campaign& campaign = config.campaign;
    file.readObject("chapters",
                    [&](ObjectReader& entries) { readChapters(entries, campaign.chapters); });
    file.readObject("missions", [&](ObjectReader& entries) { readMissions(entries, config); });
    std::ranges::stable_sort(campaign.missions, {}, [&](const Mission& mission) {
        return std::ranges::find(campaign.chapters, mission.chapter, &Chapter::id);
    });
}

}  // namespace battleship
