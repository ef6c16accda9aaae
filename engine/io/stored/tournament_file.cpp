#include "engine/io/config/config_files.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/stored/stored_values.hpp"

namespace battleship {
namespace {

constexpr int longestTie = 9;

void requireKeys(ObjectReader& entry, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        entry.require(key, phrase("missing; expected it in every tournament"));
}

Json entrantJson(const Level& level) {
    return {{"level_id", level.id}, {"level", toJson(level)}};
}

Level readEntrant(ObjectReader& entry) {
    Level level;
    requireKeys(entry, {"level_id", "level"});
    entry.readText("level_id", level.id, {1, labelLength.high});
    level.name = level.id;
    entry.readObject("level", [&](ObjectReader& own) { readStoredLevel(own, level); });
    return level;
}

Json tieJson(const Tie& tie) {
    const auto gameJson = [](Side winner) { return Json{{"winner", sideId(winner)}}; };
    Json entry{{"begun", tie.hasBegun},
               {"pick", jsonChoice(tie.pick, sideOrNobody)},
               {"games", jsonList(tie.winners, gameJson)}};
    if (tie.blueChance) entry["blue_chance"] = *tie.blueChance;
    return entry;
}

void readTie(ObjectReader& entry, Tournament& tournament, std::size_t index) {
    Tie& tie = tournament.ties[index];
    entry.readFlag("begun", tie.hasBegun);
    entry.readChoice("pick", tie.pick, sideOrNobody);
    if (entry.has("blue_chance")) entry.readReal("blue_chance", tie.blueChance.emplace(), 0, 1);
    if (tie.pick && !tie.blueChance)
        entry.addFault("pick",
                       phrase("impossible: a pick is made against the odds, and there are none"));
    entry.readObjects("games", {0, longestTie}, [&](ObjectReader& game) {
        if (!tournament.isPaired(index) || tournament.winnerOf(index))
            game.addFault("", phrase("impossible: this game was not due to be played"));
        requireKeys(game, {"winner"});
        game.readChoice("winner", tie.winners.emplace_back(), sideNames);
        tie.hasBegun = true;
    });
}

void readTournament(ObjectReader& file, Tournament& tournament) {
    requireKeys(file, {"seed", "rules", "best_of", "entrants", "ties"});
    readSeed(file, tournament.seed);
    Rules rules;
    file.readText("rules_id", rules.id, labelLength);
    rules.name = rules.id;
    file.readObject("rules", [&](ObjectReader& entry) { readStoredRuleSet(entry, rules); });
    tournament.rules = std::make_shared<const Rules>(rules);
    file.readNumber("best_of", tournament.bestOf, {1, longestTie});
    if (tournament.bestOf % 2 == 0) file.addFault("best_of", phrase("expected an odd number"));
    file.readObjects("entrants", {4, 8}, [&](ObjectReader& entry) {
        tournament.entrants.push_back(readEntrant(entry));
    });
    if (file.faultless() && tournament.entrants.size() % 4 != 0)
        file.addFault("entrants", phrase("expected 4 or 8"));
    if (!file.faultless()) return file.ignoreTheRest();

    const int ties = static_cast<int>(tournament.entrants.size()) - 1;
    tournament.ties.resize(ties);
    std::size_t index = 0;
    file.readObjects("ties", {ties, ties},
                     [&](ObjectReader& entry) { readTie(entry, tournament, index++); });
}

}  // namespace

std::filesystem::path bracketFile(const Folders& folders) {
    return fileIn(folders.tournament(), "bracket.json");
}

Stored<std::optional<Tournament>> loadTournament(const Folders& folders) {
    return loadStored<std::optional<Tournament>>(
        bracketFile(folders), [](ObjectReader& file, std::optional<Tournament>& tournament,
                                 int /*format*/) { readTournament(file, tournament.emplace()); });
}

Fallible<> saveTournament(const Folders& folders, const Tournament& tournament) {
    return saveStored(bracketFile(folders),
                      {{"seed", std::to_string(tournament.seed)},
                       {"rules_id", tournament.rules->id},
                       {"rules", toJson(*tournament.rules)},
                       {"best_of", tournament.bestOf},
                       {"entrants", jsonList(tournament.entrants, entrantJson)},
                       {"ties", jsonList(tournament.ties, tieJson)}});
}

}  // namespace battleship
