#include "game/present/wording/mission_words.hpp"

#include <algorithm>

#include "engine/ai/leads.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/shot_words.hpp"

namespace battleship {
namespace {

bool hasSeveral(const Rules& rules, Side side, const std::string& id) {
    return std::ranges::count(rules.fleets[side], id, &ShipClass::id) > 1;
}

Phrase shipCalled(const Rules& rules, Side side, const std::string& id) {
    return shipInSentence(rules.classOf(side, id).name);
}

std::string sinkingClause(const Rules& rules, const std::string& id) {
    const Phrase ship = shipCalled(rules, Side::Red, id);
    return hasSeveral(rules, Side::Red, id) ? tr("Sink every {ship}", ship)
                                            : tr("Sink the {ship}", ship);
}

std::string protectingClause(const Rules& rules, const std::string& id) {
    const Phrase ship = shipCalled(rules, Side::Blue, id);
    return hasSeveral(rules, Side::Blue, id) ? tr("Keep every {ship} afloat", ship)
                                             : tr("Keep your {ship} afloat", ship);
}

std::string lossClause(int most) {
    return most == 0 ? tr("Lose no ship")
                     : trPlural("Lose at most {count} ship", "Lose at most {count} ships", most);
}

std::string wordsFor(const Objective& objective, const Rules& rules, bool isMain) {
    std::string goal = objective.sink.empty() ? "" : sinkingClause(rules, objective.sink);
    if (isMain ? objective.takesWholeFleet() : objective.sinkAll) goal = tr("Sink every ship");
    if (objective.within > 0)
        goal = goal.empty() ? trPlural("Win within {count} turn", "Win within {count} turns",
                                       objective.within)
                            : trPlural("{goal} within {count} turn", "{goal} within {count} turns",
                                       objective.within, goal);
    std::string defence =
        objective.protect.empty() ? "" : protectingClause(rules, objective.protect);
    if (objective.last > 0)
        defence = trPlural("{task} for {count} turn", "{task} for {count} turns", objective.last,
                           defence.empty() ? tr("Hold out") : defence);
    return joined({goal, defence, objective.loseAtMost ? lossClause(*objective.loseAtMost) : "",
                   objective.noWeapon ? tr("Fire only plain shots") : ""},
                  ". ");
}

std::string countFor(const Objective& objective, const MatchProgress& progress) {
    const int left = objective.within > 0 ? objective.within - progress.turns.blue
                                          : objective.last - progress.turns.red;
    if (left > 0) return trPlural("{count} left", "{count} left", left);
    if (!objective.sink.empty() &&
        std::ranges::count(progress.ofRedFleet.afloat(), objective.sink, &ShipClass::id) == 0)
        return tr("Sunk");
    return objective.loseAtMost > 0 ? tr("{ships} lost", progress.blueLosses()) : "";
}

std::string tellInWords(Leaning leaning) {
    switch (leaning) {
        case Leaning::NearLand: return tr("Their ships tend to lie alongside land.");
        case Leaning::Rim: return tr("Their ships tend to lie along the rim of the chart.");
        case Leaning::Middle: return tr("Their ships tend to lie two cells or more from the rim.");
        case Leaning::North:
            return tr("Their ships tend to lie in the northern half of the chart.");
        case Leaning::South:
            return tr("Their ships tend to lie in the southern half of the chart.");
        case Leaning::East: return tr("Their ships tend to lie in the eastern half of the chart.");
        case Leaning::West: return tr("Their ships tend to lie in the western half of the chart.");
        case Leaning::Column:
            return tr("Their ships tend to lie north to south, in columns close to one another.");
        case Leaning::Escorts: return tr("Their escorts tend to lie touching the flagship.");
    }
    return "";
}

/// The most pressing first.
std::vector<Moment> momentsIn(const ShownBattle& shown) {
    const Observation& seen = shown.oceans.red.seen;
    const auto own = [](const LogEntry& entry) { return entry.shooter == Side::Blue; };
    const auto latest = std::find_if(shown.log.rbegin(), shown.log.rend(), own);
    const bool hasFired = latest != shown.log.rend();
    const auto isReady = [&](const Weapon& weapon) { return shown.canPayFor(Side::Blue, weapon); };
    // The newest weapon comes last, and is explained until it has been tried.
    const std::vector<Weapon>& weapons = shown.rules().weapons.blue;
    const bool untried =
        !weapons.empty() && isReady(weapons.back()) &&
        std::ranges::none_of(shown.log, [&](const LogEntry& entry) {
            return own(entry) && entry.weapon && entry.weapon->weapon == weapons.back().id;
        });
    const bool noneSunk = seen.afloat().size() == shown.rules().fleets.red.size();
    const bool hasLead = !Leads(seen).newestFirst().empty();
    std::vector<Moment> moments;
    if (!hasFired) moments.push_back(Moment::Opening);
    if (hasFired && std::ranges::count(latest->answer.shots, Outcome::Sunk, &Shot::outcome) > 0)
        moments.push_back(Moment::Sinking);
    if (noneSunk && hasLead) moments.push_back(Moment::Hit);
    if (noneSunk && !seen.contacts().empty()) moments.push_back(Moment::Contact);
    if (untried) moments.push_back(Moment::WeaponReady);
    if (hasFired && !hasLead) moments.push_back(Moment::Miss);
    return moments;
}

}  // namespace

std::vector<OrderLine> ordersOf(const Rules& rules) {
    std::vector<OrderLine> lines{{wordsFor(rules.scenario.objective, rules, true)}};
    for (const Objective& extra : rules.scenario.extras)
        lines.push_back({wordsFor(extra, rules, false)});
    return lines;
}

std::vector<OrderLine> ordersAfter(const Record& record, std::size_t turnCount) {
    const Referee referee = record.refereeAfter(turnCount);
    const MatchProgress progress = referee.progress();
    const Scenario& scenario = referee.rules().scenario;
    const std::optional<Side> winner = referee.ending() ? record.winner() : std::nullopt;
    std::vector<OrderLine> lines = ordersOf(referee.rules());
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const bool isMain = place == 0;
        const Objective& objective = isMain ? scenario.objective : scenario.extras[place - 1];
        OrderLine& line = lines[place];
        // The main objective stands or falls with the match.
        line.state = stateOfExtra(isMain ? Objective{} : objective, progress, winner);
        if (line.state == ObjectiveState::Open) line.count = countFor(objective, progress);
    }
    return lines;
}

std::string endingByObjective(const Record& record) {
    const Referee end = record.refereeNow();
    const Objective& objective = end.rules().scenario.objective;
    const Move& last = record.log.back();
    if (record.winner() == Side::Blue)
        return objective.last > 0 ? tr("You have held out. The enemy turns away.")
                                  : tr("Your orders are carried out. The rest scatter.");
    if (objective.noWeapon && end.progress().blueUsedWeapon)
        return tr("You were to fire only plain shots.");
    if (last.side == Side::Blue) return tr("Time has run out, and the enemy slips away.");
    for (const Shot& shot : last.answer.shots) {
        if (shot.sunk && shot.sunk->id == objective.protect)
            return tr("Your {ship} is lost, and the mission with her.",
                      shipInSentence(shot.sunk->name));
    }
    return tr("You have lost too many ships to go on.");
}

std::string briefingOf(const Mission& mission) {
    std::vector<std::string> lines;
    lines.reserve(mission.briefing.size());
    for (const std::string& line : mission.briefing) lines.push_back(trConfig(line));
    return joined(lines, " ");
}

std::string intelligenceOn(const Level& commander) {
    return commander.tell ? tellInWords(commander.tell->leaning) : "";
}

std::string whatOpens(const Mission& mission, const CampaignProgress& progress) {
    return trPlural("Earn {count} more star, or win every mission before this one.",
                    "Earn {count} more stars, or win every mission before this one.",
                    mission.starsToOpen - progress.totalStars());
}

std::string adviceAt(Moment moment, const Campaign& campaign, const Setup& setup) {
    const Mission* mission = setup.isMission() ? campaign.find(setup.rules->id) : nullptr;
    if (mission == nullptr || !mission->advice.contains(moment)) return "";
    return trConfig(mission->advice.at(moment));
}

std::string adviceInBattle(const Campaign& campaign, const Setup& setup, const ShownBattle& shown) {
    if (!setup.isMission() || shown.winner) return "";
    for (const Moment moment : momentsIn(shown)) {
        if (std::string advice = adviceAt(moment, campaign, setup); !advice.empty()) return advice;
    }
    return "";
}

}  // namespace battleship
