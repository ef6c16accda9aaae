#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"

namespace battleship {
namespace {

constexpr Range anyCount{0, 1'000'000'000};
constexpr Range shortText{0, 64};

/// Before format 3 it was known only by its name.
void readEntry(ObjectReader& stats, const std::string& key, ServiceRecord::Entry& entry,
               int format) {
    if (format >= 3) stats.readText(key + "_id", entry.id, shortText);
    stats.readText(format >= 3 ? key + "_name" : key, entry.name, shortText);
}

/// Finds the id for a bare name, and today's name for an id.
void identify(ServiceRecord::Entry& entry, const std::string& id, const std::string& name) {
    if (entry.id.empty() ? entry.name == name : entry.id == id) entry = {id, name};
}

void readService(ObjectReader& file, ServiceRecord& service, int format) {
    file.readNumber("rank", service.rank, {0, ServiceRecord::topRank});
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
        entry.readText("id", game.id, shortText);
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

}  // namespace

std::filesystem::path serviceFile(const Folders& folders) {
    return fileIn(folders.playerData, "service.json");
}

Stored<ServiceRecord> loadServiceRecord(const Folders& folders, const Config& config) {
    auto stored = loadStored<ServiceRecord>(serviceFile(folders), readService);
    for (ServiceRecord::OpponentStats& stats : stored.value.opponents) {
        for (const Level& level : config.levels) identify(stats.level, level.id, level.name);
        for (const SharedRules& rules : config.ruleSets)
            identify(stats.rules, rules->id, rules->name);
    }
    return stored;
}

Fallible<> saveServiceRecord(const Folders& folders, const ServiceRecord& service) {
    return saveStored(serviceFile(folders), {{"rank", service.rank},
                                             {"opponents", jsonList(service.opponents, statsJson)},
                                             {"recent", jsonList(service.recent, gameJson)}});
}

}  // namespace battleship
