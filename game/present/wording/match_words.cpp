#include "game/present/wording/match_words.hpp"

#include <fmt/format.h>

#include "engine/career/merit.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/session/viewpoint.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/mission_words.hpp"

namespace battleship {

std::array<std::string, 2> premise() {
    return {tr("The Imperial Red Fleet is raiding the Pacific shipping lanes."),
            tr("You command the Pacific Blue Fleet. Find the raiders and sink them.")};
}

std::string colourName(Side side) {
    return side == Side::Blue ? tr("Blue") : tr("Red");
}

std::string navyName(Side side) {
    return side == Side::Blue ? tr("Pacific Blue Fleet") : tr("Imperial Red Fleet");
}

Phrase modeName(Mode mode) {
    if (mode == Mode::PlayerVsComputer) return phrase("Player vs computer");
    return mode == Mode::PlayerVsPlayer ? phrase("Two players") : phrase("Computer vs computer");
}

std::string rankName(int rank) {
    static const std::array<Phrase, topRank + 1> names{
        phrase("Cadet"),        phrase("Ensign"),
        phrase("Lieutenant"),   phrase("Lieutenant Commander"),
        phrase("Commander"),    phrase("Captain"),
        phrase("Commodore"),    phrase("Rear Admiral"),
        phrase("Vice Admiral"), phrase("Fleet Admiral")};
    return tr(names[rank]);
}

std::string playerName(const std::string& name, Side side) {
    return name.empty() ? tr("Player {number}", side == Side::Blue ? 1 : 2) : name;
}

std::string playerName(const Setup& setup, Side side) {
    return playerName(setup.seats[side].name, side);
}

std::string seatName(const Setup& setup, Side side, std::span<const Level> levels) {
    if (const Commander* commander = commanderOf(levels, setup, side))
        return trConfig(commander->callSign);
    if (const auto& level = setup.seats[side].computer) return trConfig(level->name);
    if (Viewpoint(setup).ownSide() == side) return tr("You");
    return playerName(setup, side);
}

std::string pairingOf(const Setup& setup, std::span<const Level> levels) {
    if (setup.isMission()) return tr("Mission: {name}", trConfig(setup.rules->name));
    if (setup.hunt) return tr("Daily hunt, {date}", dayInWords(setup.hunt->day));
    return tr("{blue} vs {red}", seatName(setup, Side::Blue, levels),
              seatName(setup, Side::Red, levels));
}

std::string scoreOf(const Setup& setup) {
    return tr("{blue}  ({blue_wins} : {red_wins})  {red}", seatName(setup, Side::Blue),
              setup.seats.blue.wins, setup.seats.red.wins, seatName(setup, Side::Red));
}

std::string costOfGivingUp(const Setup& setup) {
    if (!setup.defeatCounts()) return "";
    if (setup.hunt) return tr("It is the try that counts, and ends any streak.");
    return tr("It counts as a defeat, which costs up to {merit} merit.",
              costOfDefeatBy(*setup.seats[opponent(*setup.challenger())].computer));
}

std::string callToFire(const Setup& setup, Side side) {
    return Viewpoint(setup).isShared() ? tr("{player} to fire", seatName(setup, side))
                                       : tr("Your turn");
}

std::string verdictOn(const Setup& setup, Side winner) {
    const Viewpoint viewpoint(setup);
    if (setup.hunt) return winner == Side::Blue ? tr("All sunk") : tr("Called off");
    if (viewpoint.ownSide()) return viewpoint.commands(winner) ? tr("Victory") : tr("Defeat");
    return tr("{winner} wins", viewpoint.isShared() ? seatName(setup, winner) : colourName(winner));
}

std::string forfeitInWords(const Record& record) {
    return tr("{bot} forfeits: {reason}.", seatName(record.setup, record.log.back().side),
              describe(record.forfeit.value()));
}

std::string closingRemark(const Record& record, const Series& series, const PerSide<Remark>& radio,
                          std::span<const Level> levels) {
    const Viewpoint viewpoint(record.setup);
    const Side winner = record.winner().value();
    const Side loser = opponent(winner);
    if (record.setup.hunt && winner == Side::Red) return tr("The enemy slips away in the cloud.");
    if (record.setup.hunt)
        return joined({withFullStop(huntResultInWords(HuntResult::of(record))),
                       record.setup.hunt->practice ? tr("This was practice.") : ""},
                      " ");
    if (record.forfeit && series.bestOf == 1) return forfeitInWords(record);
    if (record.ending()->cause == Ending::Cause::Objective) return endingByObjective(record);
    if (!viewpoint.isSpectator()) {
        return joined({record.endsInSurrender()
                           ? tr("The {navy} has surrendered.", navyName(loser))
                           : tr("“{remark}”", radio[viewpoint.ownSide().value_or(winner)].words),
                       withFullStop(aidNote(record))},
                      " ");
    }
    const auto named = [&](Side side) {
        return seatName(record.setup, side, levels) + " (" + colourName(side) + ')';
    };
    if (series.bestOf == 1) return tr("{winner} beats {loser}.", named(winner), named(loser));
    return trPlural("{winner} beats {loser} by {count} game to {lost}.",
                    "{winner} beats {loser} by {count} games to {lost}.", series.wins[winner],
                    named(winner), named(loser), series.wins[loser]);
}

std::string seriesName(int bestOf) {
    return bestOf == Series::endless ? tr("Endless series") : tr("Best of {games}", bestOf);
}

bool seedCostsRank(const Setup& setup) {
    return setup.seedChosen && setup.challenger();
}

std::string aidNote(const Record& record) {
    if (record.hinted) return tr("A hint was used");
    if (record.setup.challenger() && record.setup.hasOutsideBot())
        return tr("No rank is at stake against an outside bot");
    return seedCostsRank(record.setup) ? tr("The seed was chosen") : "";
}

std::string withAid(const std::string& label, const Record& record) {
    if (record.hinted) return tr("{label}, with a hint", label);
    return seedCostsRank(record.setup) ? tr("{label}, chosen seed", label) : label;
}

std::string lengthOf(const Record& record) {
    if (record.setup.isTask()) return turnsIn(record);
    return trPlural("{count} move", "{count} moves", record.turns());
}

std::string turnsIn(const Record& record) {
    // Objectives and par count only the player's own turns, so these must too.
    const int turns = !record.setup.isTask() ? static_cast<int>(record.turns())
                                             : record.blueTurnsAfter(record.turns());
    return trPlural("{count} turn", "{count} turns", turns);
}

std::string speedName(float speed) {
    if (speed >= instantSpeed) return tr("Instant");
    const std::vector<std::string> parts = wordsOf(fmt::format("{:g}", speed), ".");
    return (parts.size() > 1 ? tr("{whole}.{tenths}", parts[0], parts[1]) : parts[0]) + "×";
}

}  // namespace battleship
