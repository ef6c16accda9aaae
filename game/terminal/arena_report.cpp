#include "game/terminal/arena_report.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "game/language/translation.hpp"
#include "game/terminal/text_table.hpp"

namespace battleship {
namespace {

constexpr int shotsPerBar = 5;
constexpr int longestBar = 26;

std::string histogramOf(const PerSide<Standing>& standings, const ArenaPlan& plan) {
    std::map<int, PerSide<int>> bars;
    int tallest = 1;
    for (const Side side : bothSides) {
        for (const auto& [shots, games] : standings[side].gamesByShots) {
            bars[shots / shotsPerBar][side] += games;
            tallest = std::max(tallest, bars[shots / shotsPerBar][side]);
        }
    }
    const auto bar = [&](int games) {
        return fmt::format("{:6} {}", games,
                           std::string((games * longestBar + tallest - 1) / tallest, '#'));
    };
    std::vector<TableRow> rows{{tr("Shots"), plan.levels.blue.id, plan.levels.red.id}};
    for (int row = bars.begin()->first; row <= bars.rbegin()->first; ++row) {
        rows.push_back({fmt::format("{}-{}", row * shotsPerBar, (row + 1) * shotsPerBar - 1),
                        bar(bars[row].blue), bar(bars[row].red)});
    }
    return '\n' + textTable("><<", rows);
}

double meanRounds(const ArenaPlan& plan, const PerSide<Standing>& standings) {
    return static_cast<double>(standings.blue.roundsToWin + standings.red.roundsToWin) / plan.games;
}

std::int64_t usesOf(const Weapon& weapon, const Standing& standing) {
    const auto uses = standing.weaponUses.find(weapon.id);
    return uses == standing.weaponUses.end() ? 0 : uses->second;
}

std::string weaponsTable(const PerSide<Standing>& standings, const ArenaPlan& plan) {
    if (plan.rules->weapons.red.empty()) return "";
    std::vector<TableRow> rows{{tr("Weapons used"), plan.levels.blue.id, plan.levels.red.id}};
    for (const Weapon& weapon : plan.rules->weapons.red)
        rows.push_back({weapon.id, std::to_string(usesOf(weapon, standings.blue)),
                        std::to_string(usesOf(weapon, standings.red))});
    return '\n' + textTable("<>>", rows) + '\n' +
           tr("Mean rounds: {rounds}. Wins for the side that fired first: {wins}.",
              fmt::format("{:.2f}", meanRounds(plan, standings)),
              standings.blue.winsFromFirst + standings.red.winsFromFirst) +
           '\n';
}

std::string forfeitLines(const PerSide<Standing>& standings, const ArenaPlan& plan) {
    std::string text;
    for (const Side side : bothSides) {
        const Standing& it = standings[side];
        if (it.firstForfeit)
            text +=
                '\n' + forfeitsInWords(plan.levels[side].id, it.forfeits, *it.firstForfeit) + '\n';
    }
    return text;
}

double inMillionths(double number) {
    return std::round(number * 1e6) / 1e6;
}

}  // namespace

std::string forfeitsInWords(const std::string& level, int count, const Forfeit& first) {
    return trPlural("{level} forfeited {count} game: {reason}.",
                    "{level} forfeited {count} games. In the first, {reason}.", count, level,
                    describe(first));
}

std::string arenaReport(const ArenaPlan& plan, const std::string& hider,
                        const PerSide<Standing>& standings) {
    const std::string text =
        trPlural(
            "{count} game under {rules}, seed {seed}: {hider} fleets, {opponent} "
            "opponent, matches of {length}",
            "{count} games under {rules}, seed {seed}: {hider} fleets, {opponent} "
            "opponent, matches of {length}",
            plan.games, plan.rules->id, plan.seed, hider, opponentKindId(plan.opponent),
            plan.matchLength) +
        "\n\n";
    std::vector<TableRow> rows{{tr("Level"), tr("Wins"), tr("Mean"), tr("95% interval"),
                                tr("Median"), tr("Worst"), tr("ms/move"), tr("Slowest")}};
    for (const Side side : bothSides) {
        const Standing& it = standings[side];
        rows.push_back({plan.levels[side].id, std::to_string(it.wins),
                        fmt::format("{:.2f}", it.meanShots),
                        tr("{low} to {high}", fmt::format("{:.2f}", it.meanShots - it.margin),
                           fmt::format("{:.2f}", it.meanShots + it.margin)),
                        std::to_string(it.medianShots), std::to_string(it.worstShots()),
                        fmt::format("{:.3f}", it.secondsPerMove * 1000),
                        fmt::format("{:.1f}", it.slowestMove * 1000)});
    }
    return text + textTable("<>>>>>>>", rows) + forfeitLines(standings, plan) +
           weaponsTable(standings, plan) + histogramOf(standings, plan);
}

std::string arenaJson(const ArenaPlan& plan, const std::string& hider,
                      const PerSide<Standing>& standings) {
    const auto levelJson = [&](Side side) {
        const Standing& it = standings[side];
        Json histogram;
        for (const auto& [shots, games] : it.gamesByShots) histogram[std::to_string(shots)] = games;
        Json uses = Json::object();
        for (const Weapon& weapon : plan.rules->weapons.red) uses[weapon.id] = usesOf(weapon, it);
        return Json{
            {"level", plan.levels[side].id},
            {"wins", it.wins},
            {"forfeits", it.forfeits},
            {"forfeit", it.firstForfeit ? toJson(*it.firstForfeit) : Json()},
            {"mean_shots", inMillionths(it.meanShots)},
            {"interval_95", jsonList(std::array{it.meanShots - it.margin, it.meanShots + it.margin},
                                     inMillionths)},
            {"median_shots", it.medianShots},
            {"worst_shots", it.worstShots()},
            {"mean_turns", inMillionths(it.meanTurns)},
            {"weapon_uses", uses},
            {"histogram", histogram},
            {"ms_per_move", inMillionths(it.secondsPerMove * 1000)},
            {"ms_per_game", inMillionths(it.secondsPerGame * 1000)},
            {"ms_slowest_move", inMillionths(it.slowestMove * 1000)}};
    };
    return jsonText(
        Json{{"rules", plan.rules->id},
             {"games", plan.games},
             {"seed", std::to_string(plan.seed)},
             {"hider", hider},
             {"opponent", opponentKindId(plan.opponent)},
             {"match_length", plan.matchLength},
             {"mean_rounds", inMillionths(meanRounds(plan, standings))},
             {"first_mover_wins", standings.blue.winsFromFirst + standings.red.winsFromFirst},
             {"levels", jsonList(bothSides, levelJson)}});
}

}  // namespace battleship
