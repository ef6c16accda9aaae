#include "game/terminal/review.hpp"

#include <fmt/format.h>

#include "engine/io/json/json_value.hpp"
#include "engine/io/text.hpp"
#include "game/present/commentary.hpp"
#include "game/present/wording.hpp"

namespace battleship {
namespace {

std::string reasonBehind(const Record& record, Side side, const JudgedShot& judged) {
    return reasonFor(record.setup.seats[side], record.matchAfter(judged.turn).seenBy(side),
                     judged.shot.cell, Notation::Letters);
}

std::string sideReview(const Record& record, Side side, const Debrief& debrief) {
    std::string text = fmt::format(
        "\n{} ({}): {}, {}. Skill {} of 100. Luck {} hits.\n", callSign(side),
        commanderName(record.setup, side), counted(static_cast<int>(debrief.shots.size()), "shot"),
        counted(debrief.hits(), "hit"), debrief.skill(), signedTenths(debrief.luck()));
    for (const std::size_t place : debrief.costliest()) {
        const JudgedShot& judged = debrief.shots[place];
        text += fmt::format("Costly: shot {} at {} had a chance of {}, when {} had {}.\n",
                            place + 1, cellName(judged.shot.cell), percentage(judged.chance()),
                            cellName(judged.best), percentage(judged.bestChance()));
    }
    constexpr auto row = "{:>4}  {:4} {:>6}  {:4} {:>6}  {:>21}  {}\n";
    text +=
        fmt::format(row, "Shot", "Cell", "Chance", "Best", "Chance", "Fleets possible", "Result");
    for (std::size_t place = 0; place < debrief.shots.size(); ++place) {
        const JudgedShot& judged = debrief.shots[place];
        text += fmt::format(
            row, place + 1, cellName(judged.shot.cell), percentage(judged.chance()),
            cellName(judged.best), percentage(judged.bestChance()),
            fleetCount(judged.odds.fleets, judged.odds.exact),
            fmt::format("{}, {}", outcomeName(judged.shot), reasonBehind(record, side, judged)));
    }
    return text;
}

}  // namespace

std::string reviewText(const Record& record, const PerSide<Debrief>& debriefs) {
    const Side winner = record.winner().value();
    const std::string aid = aidNote(record);
    return fmt::format("{} rules. The {} won{}.{}\n", record.setup.rules->name, callSign(winner),
                       record.surrendered ? " by surrender" : "",
                       aid.empty() ? "" : ' ' + sentence(aid)) +
           sideReview(record, Side::Blue, debriefs.blue) +
           sideReview(record, Side::Red, debriefs.red);
}

std::string reviewJson(const Record& record, const PerSide<Debrief>& debriefs) {
    const auto sideJson = [&](Side side) {
        const Debrief& debrief = debriefs[side];
        const auto shotJson = [&](const JudgedShot& judged) {
            const std::array outcomes{"miss", "hit", "sunk"};
            return jsonObject(
                {{"cell", json(cellName(judged.shot.cell))},
                 {"result", json(outcomes[static_cast<std::size_t>(judged.shot.outcome)])},
                 {"chance", json(judged.chance())},
                 {"best_cell", json(cellName(judged.best))},
                 {"best_chance", json(judged.bestChance())},
                 {"fleets", json(judged.odds.fleets)},
                 {"exact", json(judged.odds.exact)},
                 {"reason", json(reasonBehind(record, side, judged))}});
        };
        const auto& computer = record.setup.seats[side].computer;
        return jsonObject(
            {{"level", computer ? json(computer->id) : JsonValue{}},
             {"skill", json(debrief.skill())},
             {"hits", json(debrief.hits())},
             {"expected_hits", json(debrief.expectedHits())},
             {"luck", json(debrief.luck())},
             {"costliest",
              jsonList(debrief.costliest(), [](std::size_t place) { return json(place + 1); })},
             {"shots", jsonList(debrief.shots, shotJson)}});
    };
    return jsonText(jsonObject({{"rules", json(record.setup.rules->id)},
                                {"winner", json(lowerCase(colourName(record.winner().value())))},
                                {"surrendered", json(record.surrendered.has_value())},
                                {"hinted", json(record.hinted)},
                                {"seed_chosen", json(record.setup.seedChosen)},
                                {"blue", sideJson(Side::Blue)},
                                {"red", sideJson(Side::Red)}}));
}

}  // namespace battleship
