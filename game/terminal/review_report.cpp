#include "game/terminal/review_report.hpp"

#include <array>

#include "engine/bots/typed_order.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commentary.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/terminal/text_table.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {
namespace {

std::string_view findingId(Finding::Kind kind) {
    constexpr std::array ids{"unproven",   "honest",           "moved_ship",       "illegal_fleet",
                             "hidden_hit", "false_hit",        "withheld_sinking", "false_sinking",
                             "false_scan", "impossible_answer"};
    return ids.at(static_cast<std::size_t>(kind));
}

Phrase reasonBehind(const Record& record, Side side, const JudgedShot& judged) {
    return reasonFor(record.setup.seats[side], record.refereeAfter(judged.turn).seenBy(side),
                     judged, Notation::Letters);
}

std::string orderInEnglish(const Record& record, Side side, const WeaponUse& use) {
    return typedOrder(*record.setup.rules->findWeapon(side, use.weapon), use);
}

std::string orderInWords(const Record& record, Side side, const WeaponUse& use) {
    return orderToType(*record.setup.rules->findWeapon(side, use.weapon), use);
}

std::string costlyLine(const Record& record, Side side, const JudgedShot& judged,
                       std::size_t number) {
    if (judged.weapon)
        return tr("Costly: shot {number}, {order}, was worth {share} of {best}.", number,
                  orderInWords(record, side, judged.weapon->chosen.use),
                  percentage(judged.chance()), orderInWords(record, side, judged.weapon->best.use));
    return tr(
        "Costly: shot {number} at {cell} had a chance of {chance}, when {best} had {best_chance}.",
        number, cellName(judged.shot.cell), percentage(judged.chance()), cellName(judged.best),
        percentage(judged.bestChance()));
}

std::string resultText(const Record& record, Side side, const JudgedShot& judged) {
    if (!judged.weapon) return outcomeName(judged.shot);
    return labelled(orderInWords(record, side, judged.weapon->chosen.use),
                    outcomeOf(judged.weapon->answer, Notation::Letters));
}

Json weaponJson(const Record& record, Side side, const JudgedWeapon& judged) {
    return {{"id", judged.chosen.use.weapon},
            {"order", orderInEnglish(record, side, judged.chosen.use)},
            {"best_order", orderInEnglish(record, side, judged.best.use)},
            {"hits", judged.answer.hits()},
            {"expected_hits", judged.chosen.hits},
            {"worth", judged.chosen.worth},
            {"best_worth", judged.best.worth}};
}

const char* resultId(const JudgedShot& judged) {
    if (judged.weapon && judged.weapon->answer.echo)
        return judged.weapon->answer.echo == Echo::Contact ? "contact" : "clear";
    return std::array{"miss", "hit", "sunk"}[static_cast<std::size_t>(judged.shot.outcome)];
}

std::string sideReview(const Record& record, Side side, const Debrief& debrief) {
    std::string text =
        '\n' +
        tr("{side} ({commander}): {shooting}. Skill {skill} of 100. Luck {luck} hits.",
           callSign(side), seatName(record.setup, side),
           shotsAndHits(debrief.cellsFiredAt(), debrief.hits()), debrief.skill(),
           signedTenths(debrief.luck())) +
        '\n';
    for (const std::size_t place : debrief.costliest())
        text += costlyLine(record, side, debrief.shots[place], place + 1) + '\n';
    if (record.setup.rules->hasWeapons())
        text += tr("For a weapon, the chance is what its aim was worth, as a share of the best.") +
                '\n';
    std::vector<TableRow> rows{{tr("Shot"), tr("Cell"), tr("Chance"), tr("Best"), tr("Chance"),
                                tr("Fleets possible"), tr("Result")}};
    for (const JudgedShot& judged : debrief.shots) {
        rows.push_back({std::to_string(rows.size()), cellName(judged.shot.cell),
                        percentage(judged.chance()), cellName(judged.best),
                        percentage(judged.bestChance()),
                        fleetCount(judged.odds.fleets, judged.odds.exact),
                        tr("{result}, {reason}", resultText(record, side, judged),
                           reasonBehind(record, side, judged))});
    }
    return text + textTable("><><>><", rows);
}

std::string resultOf(const Record& record) {
    if (!record.winner()) return tr("Nobody won.");
    const std::string_view winner = callSign(*record.winner());
    if (record.forfeit) return forfeitInWords(record) + ' ' + tr("The {side} won.", winner);
    return record.endsInSurrender() && record.ending()->winner == record.winner()
               ? tr("The {side} won by surrender.", winner)
               : tr("The {side} won.", winner);
}

Json judgedShotJson(const Record& record, Side side, const JudgedShot& judged) {
    Json entry{{"cell", cellName(judged.shot.cell)},
               {"result", resultId(judged)},
               {"chance", judged.chance()},
               {"best_cell", cellName(judged.best)},
               {"best_chance", judged.bestChance()},
               {"fleets", judged.odds.exact ? Json(std::llround(judged.odds.fleets))
                                            : Json(judged.odds.fleets)},
               {"exact", judged.odds.exact},
               {"reason", reasonBehind(record, side, judged).english()}};
    if (judged.weapon) entry["weapon"] = weaponJson(record, side, *judged.weapon);
    return entry;
}

Json debriefJson(const Record& record, Side side, const Debrief& debrief) {
    const auto shotNumber = [](std::size_t place) { return place + 1; };
    const auto shotJson = [&](const JudgedShot& judged) {
        return judgedShotJson(record, side, judged);
    };
    const auto& computer = record.setup.seats[side].computer;
    return {{"level", computer ? Json(computer->id) : Json()},
            {"skill", debrief.skill()},
            {"hits", debrief.hits()},
            {"expected_hits", debrief.expectedHits()},
            {"luck", debrief.luck()},
            {"costliest", jsonList(debrief.costliest(), shotNumber)},
            {"shots", jsonList(debrief.shots, shotJson)}};
}

Json proofJson(const Record& record) {
    Json sides;
    for (const Side side : bothSides) {
        const Finding& finding = record.proof->findings[side];
        Json& entry = sides[std::string(sideId(side))];
        entry = {{"name", record.setup.seats[side].name}, {"finding", findingId(finding.kind)}};
        if (finding.move > 0) entry["move"] = finding.move;
    }
    return sides;
}

}  // namespace

std::string reviewText(const Record& record, const PerSide<Debrief>& debriefs) {
    std::string heading = joined({withFullStop(rulesLabel(*record.setup.rules)), resultOf(record),
                                  withFullStop(aidNote(record))},
                                 " ");
    if (record.proof) heading += '\n' + proofStampOn(record) + '\n' + findingsInWords(record);
    return heading + '\n' + sideReview(record, Side::Blue, debriefs.blue) +
           sideReview(record, Side::Red, debriefs.red);
}

std::string reviewJson(const Record& record, const PerSide<Debrief>& debriefs) {
    return jsonText(Json{{"rules", record.setup.rules->id},
                         {"winner", record.winner() ? Json(sideId(*record.winner())) : Json()},
                         {"surrendered", record.endsInSurrender()},
                         {"forfeit", record.forfeit ? toJson(*record.forfeit) : Json()},
                         {"hinted", record.hinted},
                         {"seed_chosen", record.setup.seedChosen},
                         {"verified", record.proof && record.proof->isVerified()},
                         {"proof", record.proof ? proofJson(record) : Json()},
                         {"blue", debriefJson(record, Side::Blue, debriefs.blue)},
                         {"red", debriefJson(record, Side::Red, debriefs.red)}});
}

}  // namespace battleship
