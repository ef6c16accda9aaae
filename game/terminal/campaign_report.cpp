#include "game/terminal/campaign_report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/io/json/json_writing.hpp"
#include "game/language/translation.hpp"
#include "game/terminal/text_table.hpp"

namespace battleship {
namespace {

double inThousandths(double number) {
    return std::round(number * 1000) / 1000;
}

}  // namespace

std::string progressReport(const Campaign& campaign, const CampaignProgress& progress) {
    if (campaign.missions.empty()) return tr("There are no missions.") + '\n';
    std::string text;
    std::string chapterId;
    for (const Mission& mission : campaign.missions) {
        if (mission.chapter != chapterId) {
            chapterId = mission.chapter;
            text += trConfig(std::ranges::find(campaign.chapters, chapterId, &Chapter::id)->name) +
                    '\n';
        }
        text += fmt::format("  {}  {:14} {}", marksOf(progress.starsIn(mission)), mission.id(),
                            trConfig(mission.rules->name));
        if (!progress.isOpen(mission, campaign))
            text += "  " + trPlural("(opens with {count} star)", "(opens with {count} stars)",
                                    mission.starsToOpen);
        text += '\n';
    }
    text += tr("{stars} of {most} stars", progress.starsIn(campaign), mostStarsIn(campaign)) + '\n';
    if (const Mission* next = progress.nextIn(campaign))
        text += tr("For {name}, run: battleship text --mission {id}", trConfig(next->rules->name),
                   next->id()) +
                '\n';
    return text;
}

std::string progressJson(const Campaign& campaign, const CampaignProgress& progress) {
    const auto entryFor = [&](const Mission& mission) {
        return Json{{"id", mission.id()},
                    {"name", mission.rules->name},
                    {"chapter", mission.chapter},
                    {"commander", mission.commander},
                    {"open", progress.isOpen(mission, campaign)},
                    {"stars", progress.starsIn(mission).count()}};
    };
    return jsonText(Json{{"missions", jsonList(campaign.missions, entryFor)}});
}

std::string measureReport(const Campaign& campaign, const MeasurePlan& plan,
                          std::span<const MissionMeasure> measures) {
    const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
    std::vector<TableRow> rows{
        {tr("Mission"), tr("Wins"), tr("Star 2"), tr("Star 3"), tr("Rounds"), tr("Tell saves")}};
    for (std::size_t place = 0; place < measures.size(); ++place) {
        const MissionMeasure& it = measures[place];
        rows.push_back({campaign.missions[place].id(), percent(it.starShares[0]),
                        percent(it.starShares[1]), percent(it.starShares[2]),
                        fmt::format("{:.1f}", it.meanRounds), fmt::format("{:.1f}", it.tellSaves)});
    }
    return trPlural("{level} in the player's seat, {count} game a mission, seed {seed}",
                    "{level} in the player's seat, {count} games a mission, seed {seed}",
                    plan.games, plan.player.id, plan.seed) +
           '\n' + textTable("<>>>>>", rows);
}

std::string measureJson(const Campaign& campaign, const MeasurePlan& plan,
                        std::span<const MissionMeasure> measures) {
    Json missions = Json::array();
    for (std::size_t place = 0; place < measures.size(); ++place) {
        const MissionMeasure& it = measures[place];
        missions.push_back({{"id", campaign.missions[place].id()},
                            {"win_share", inThousandths(it.starShares[0])},
                            {"star_shares", jsonList(it.starShares, inThousandths)},
                            {"mean_rounds", inThousandths(it.meanRounds)},
                            {"tell_saves", inThousandths(it.tellSaves)}});
    }
    return jsonText(Json{{"level", plan.player.id},
                         {"games", plan.games},
                         {"seed", std::to_string(plan.seed)},
                         {"missions", missions}});
}

}  // namespace battleship
