#include "engine/io/stored/service_file.hpp"

namespace battleship {
namespace {

constexpr int serviceFormat = 2;
constexpr Range anyCount{0, 1'000'000'000};
constexpr Range shortText{0, 64};

void readService(ObjectReader& file, ServiceRecord& service) {
    file.readNumber("rank", service.rank, {0, ServiceRecord::topRank});
    file.readObjects("postings", {0, 10'000}, [&](ObjectReader& entry) {
        ServiceRecord::Posting& posting = service.postings.emplace_back();

        entry.readText("level", posting.level, shortText);
        entry.readText("rules", posting.rules, shortText);
        entry.readNumber("wins", posting.wins, anyCount);
        entry.readNumber("losses", posting.losses, anyCount);
        entry.readNumber("shots", posting.shots, anyCount);
        entry.readNumber("hits", posting.hits, anyCount);
        entry.readNumber("best_game", posting.bestGame, anyCount);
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

JsonValue postingJson(const ServiceRecord::Posting& posting) {
    return jsonObject({{"level", json(posting.level)},
                       {"rules", json(posting.rules)},
                       {"wins", json(posting.wins)},
                       {"losses", json(posting.losses)},
                       {"shots", json(posting.shots)},
                       {"hits", json(posting.hits)},
                       {"best_game", json(posting.bestGame)}});
}

JsonValue gameJson(const ServiceRecord::Game& game) {
    return jsonObject({{"id", json(game.id)},
                       {"won", json(game.won)},
                       {"hinted", json(game.hinted)},
                       {"seed_chosen", json(game.seedChosen)},
                       {"accuracy", json(game.accuracy)}});
}

}  // namespace

std::filesystem::path serviceFile(const Folders& folders) {
    return fileIn(folders.playerData, "service.json");
}

Stored<ServiceRecord> loadServiceRecord(const Folders& folders) {
    return loadStored<ServiceRecord>(serviceFile(folders), serviceFormat, readService);
}

std::optional<std::string> saveServiceRecord(const Folders& folders, const ServiceRecord& service) {
    return saveStored(serviceFile(folders), serviceFormat,
                      {{"rank", json(service.rank)},
                       {"postings", jsonList(service.postings, postingJson)},
                       {"recent", jsonList(service.recent, gameJson)}});
}

}  // namespace battleship
