#include "game/present/storage/match_store.hpp"

#include <algorithm>
#include <chrono>
#include <random>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"
#include "game/present/storage/store_files.hpp"

namespace battleship {

namespace fs = std::filesystem;

std::string freshName() {
    const auto now = std::chrono::system_clock::now();
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() %
        1'000'000;
    return fmt::format("{:%Y%m%d-%H%M%S}-{:06}-{:04x}",
                       universalTime(std::chrono::system_clock::to_time_t(now)), micros,
                       std::random_device()() % 0x10000);
}

Record stampedAsNew(Record record) {
    record.id = freshName();
    record.date = fmt::format(
        "{:%Y-%m-%d %H:%M}",
        localTime(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())));
    return record;
}

std::string fileStemOf(const Record& record) {
    const std::string& id = record.id;
    const bool isPlain = !id.empty() && id.find_first_not_of("0123456789abcdef-") == id.npos;
    return isPlain ? id : fmt::format("{:x}", std::hash<std::string>()(id));
}

Fallible<std::vector<fs::path>> MatchStore::filesOn(Shelf shelf) const {
    const fs::path folder = shelf == Shelf::Unfinished ? folders_.saves() : folders_.replays();
    auto files = filesIn(folder, {".json"});
    if (files) std::ranges::reverse(*files);
    return files;
}

std::vector<fs::path> MatchStore::list(Shelf shelf) const {
    const auto files = filesOn(shelf);
    if (!files) warnings_.tellOnce(files.error());
    return files.value_or(std::vector<fs::path>());
}

std::optional<Record> MatchStore::open(const fs::path& file) {
    const auto record = loadRecord(file);
    if (record && (record->sitting || !isSave(file) || !hasReplayOf(*record))) return *record;
    if (record) {
        remove(file);
    } else if (!isAbsent(file)) {
        warnings_.tellOnce(disposeOf(file, record.error()).warning);
    }
    return std::nullopt;
}

Fallible<std::vector<SavedMatch>> MatchStore::savedMatches(int most) {
    const auto files = filesOn(Shelf::Unfinished);
    if (!files) return tl::unexpected(files.error());
    std::vector<SavedMatch> saves;
    for (auto file = files->begin(); file != files->end() && std::ssize(saves) < most; ++file) {
        if (auto record = open(*file)) saves.push_back({*file, std::move(*record)});
    }
    if (saves.empty() && !list(Shelf::Unfinished).empty())
        return failure("no saved match could be opened");
    return saves;
}

std::optional<SavedMatch> MatchStore::latestSave(const std::function<bool(const Setup&)>& matches) {
    for (const fs::path& file : list(Shelf::Unfinished)) {
        if (auto record = open(file); record && matches(record->setup))
            return SavedMatch{file, std::move(*record)};
    }
    return std::nullopt;
}

std::optional<SavedMatch> MatchStore::saveOfHunt(Day day) {
    return latestSave([&](const Setup& setup) { return setup.hunt && setup.hunt->day == day; });
}

std::optional<SavedMatch> MatchStore::saveOfMission(std::string_view id) {
    return latestSave(
        [&](const Setup& setup) { return setup.isMission() && setup.rules->id == id; });
}

fs::path MatchStore::newSave() const {
    return fileIn(folders_.saves(), freshName() + ".json");
}

fs::path MatchStore::bringToFront(const fs::path& save) const {
    const auto saves = filesOn(Shelf::Unfinished);
    if (!saves || (!saves->empty() && saves->front() == save)) return save;
    const fs::path renamed = newSave();
    std::error_code error = makePrivateFolders(renamed.parent_path());
    if (!error) fs::rename(save, renamed, error);
    return error ? save : renamed;
}

fs::path MatchStore::replayNamed(const std::string& stem) const {
    return fileIn(folders_.replays(), stem + ".json");
}

bool MatchStore::hasReplayOf(const Record& record) const {
    std::error_code ignored;
    return fs::exists(replayNamed(fileStemOf(record)), ignored);
}

bool MatchStore::write(const fs::path& file, const Record& record) {
    return warnings_.noteWrite(saveRecord(file, record));
}

bool MatchStore::remove(const fs::path& file) {
    return isAbsent(file) || warnings_.noteWrite(removeFile(file));
}

}  // namespace battleship
