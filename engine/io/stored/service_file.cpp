#include <algorithm>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/stored/stored_values.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range anyCount{0, 1'000'000'000};
constexpr Range anyLength{0, 40'000};

/// Before format 3 it was known only by its name.
void readEntry(ObjectReader& stats, const std::string& key, ServiceRecord::Entry& entry,
               int format) {
    if (format >= 3) stats.readText(key + "_id", entry.id, labelLength);
    stats.readText(format >= 3 ? key + "_name" : key, entry.name, labelLength);
}

/// Finds the id for a bare name, and today's name for an id.
void identify(ServiceRecord::Entry& entry, const std::string& id, const std::string& name) {
    if (entry.id.empty() ? entry.name == name : entry.id == id) entry = {id, name};
}

void readMarks(ObjectReader& entry, std::string_view key, std::string& marks, Range length,
               std::string_view allowed) {
    entry.readText(key, marks, length);
    if (marks.find_first_not_of(allowed) != std::string::npos)
        entry.addFault(key, phrase("expected only the marks {marks}, found {text}",
                                   inQuotes(allowed), inQuotes(marks)));
}

template <std::size_t size>
void readFlags(ObjectReader& entry, std::string_view key, std::bitset<size>& flags) {
    std::string marks;
    readMarks(entry, key, marks, {size, size}, "*-");
    // A faulty text may have more bytes than characters.
    for (std::size_t place = 0; place < std::min(marks.size(), size); ++place)
        flags[place] = marks[place] == '*';
}

void readHunt(ObjectReader& entry, HuntLog& hunts) {
    constexpr Range turns{0, maxGridSide * maxGridSide};
    Day day;
    readDay(entry, "date", day);
    HuntResult& result = hunts.results[day];
    entry.readNumber("par", result.par, turns);
    entry.readFlag("hinted", result.hinted);
    readMarks(entry, "turns", result.trace, turns, HuntResult::marks);
    result.turns = static_cast<int>(result.trace.size());
}

void readCareer(ObjectReader& file, ServiceRecord& service) {
    const auto idOf = [](ObjectReader& entry) {
        std::string id;
        entry.require("id", phrase("missing; expected one in every entry"));
        entry.readText("id", id, labelLength);
        return id;
    };
    file.readNumber("merit", service.merit, {0, meritFor(topRank + 1)});
    file.readObjects("medals", anyLength, [&](ObjectReader& entry) {
        entry.readText("date", service.medals[idOf(entry)], labelLength);
    });
    std::vector<std::string> beaten;
    file.readTexts("beaten", beaten, anyLength, labelLength);
    service.beaten = {beaten.begin(), beaten.end()};
    readFlags(file, "grades_beaten", service.gradesBeaten);
    file.readNumber("worthy_wins_running", service.worthyWinsInARow, anyCount);
    file.readObjects("missions", anyLength, [&](ObjectReader& entry) {
        readFlags(entry, "stars", service.campaign.stars[idOf(entry)]);
    });
    file.readObjects("hunts", anyLength,
                     [&](ObjectReader& entry) { readHunt(entry, service.hunts); });
}

/// Before format 4 there was a rank and no merit. It is put halfway to the next, so that one
/// defeat does not take it away.
void migrateRank(ObjectReader& file, ServiceRecord& service) {
    int rank = 0;
    file.readNumber("rank", rank, {0, topRank});
    service.merit = rank == 0 ? 0 : (meritFor(rank) + meritFor(rank + 1)) / 2;
}

/// What the wins of an older format would have earned.
void creditOldWins(ServiceRecord& service, const Config& config) {
    for (const ServiceRecord::OpponentStats& stats : service.opponents) {
        const Level* level = config.findLevel(stats.level.id);
        if (level == nullptr || stats.wins == 0) continue;
        service.beaten.insert(level->id);
        if (stats.bestGame > 0) service.noteGradeBeaten(*level);
    }
}

void readMatches(ObjectReader& file, ServiceRecord& service, int format) {
    file.readObjects(format >= 3 ? "opponents" : "postings", {0, 10'000}, [&](ObjectReader& entry) {
        ServiceRecord::OpponentStats& stats = service.opponents.emplace_back();
        readEntry(entry, "level", stats.level, format);
        readEntry(entry, "rules", stats.rules, format);
        entry.readNumber("wins", stats.wins, anyCount);
        entry.readNumber("losses", stats.losses, anyCount);
        entry.readNumber("shots", stats.shots, anyCount);
        entry.readNumber("hits", stats.hits, anyCount);
        entry.readNumber("best_game", stats.bestGame, anyCount);
    });
    file.readObjects("recent", {0, ServiceRecord::mostRecent}, [&](ObjectReader& entry) {
        ServiceRecord::Game& game = service.recent.emplace_back();
        entry.readText("id", game.id, labelLength);
        entry.readFlag("won", game.won);
        entry.readFlag("hinted", game.hinted);
        entry.readFlag("seed_chosen", game.seedChosen);
        entry.readNumber("accuracy", game.accuracy, {0, 100});
    });
}

Json statsJson(const ServiceRecord::OpponentStats& stats) {
    return {{"level_id", stats.level.id}, {"level_name", stats.level.name},
            {"rules_id", stats.rules.id}, {"rules_name", stats.rules.name},
            {"wins", stats.wins},         {"losses", stats.losses},
            {"shots", stats.shots},       {"hits", stats.hits},
            {"best_game", stats.bestGame}};
}

Json gameJson(const ServiceRecord::Game& game) {
    return {{"id", game.id},
            {"won", game.won},
            {"hinted", game.hinted},
            {"seed_chosen", game.seedChosen},
            {"accuracy", game.accuracy}};
}

Json medalJson(const std::pair<const std::string, std::string>& medal) {
    return {{"id", medal.first}, {"date", medal.second}};
}

Json missionJson(const std::pair<const std::string, Stars>& mission) {
    return {{"id", mission.first}, {"stars", marksOf(mission.second)}};
}

Json huntJson(const std::pair<const Day, HuntResult>& hunt) {
    const auto& [day, result] = hunt;
    return {{"date", dayName(day)},
            {"par", result.par},
            {"hinted", result.hinted},
            {"turns", result.trace}};
}

}  // namespace

std::filesystem::path serviceFile(const Folders& folders) {
    return fileIn(folders.playerData, "service.json");
}

Stored<ServiceRecord> loadServiceRecord(const Folders& folders, const Config& config) {
    const auto read = [&](ObjectReader& file, ServiceRecord& service, int format) {
        readMatches(file, service, format);
        for (ServiceRecord::OpponentStats& stats : service.opponents) {
            for (const Level& level : config.levels) identify(stats.level, level.id, level.name);
            for (const SharedRules& rules : config.ruleSets)
                identify(stats.rules, rules->id, rules->name);
        }
        if (format >= 4) return readCareer(file, service);
        migrateRank(file, service);
        creditOldWins(service, config);
    };
    return loadStored<ServiceRecord>(serviceFile(folders), read);
}

Fallible<> saveServiceRecord(const Folders& folders, const ServiceRecord& service) {
    return saveStored(serviceFile(folders),
                      {{"merit", service.merit},
                       {"opponents", jsonList(service.opponents, statsJson)},
                       {"recent", jsonList(service.recent, gameJson)},
                       {"medals", jsonList(service.medals, medalJson)},
                       {"beaten", service.beaten},
                       {"grades_beaten", marksOf(service.gradesBeaten)},
                       {"worthy_wins_running", service.worthyWinsInARow},
                       {"missions", jsonList(service.campaign.stars, missionJson)},
                       {"hunts", jsonList(service.hunts.results, huntJson)}});
}

}  // namespace battleship
