#include "game/present/logbook.hpp"

#include <algorithm>
#include <chrono>
#include <random>
#include <utility>

#include <fmt/chrono.h>

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/files/folder_lock.hpp"
#include "engine/io/stored/habits_file.hpp"
#include "engine/io/stored/record_file.hpp"
#include "engine/io/stored/service_file.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

/// The side of a computer that studies the person it is playing, if there is one.
std::optional<Side> studentIn(const Setup& setup) {
    for (const Side side : bothSides) {
        const auto& computer = setup.seats[side].computer;
        if (computer && learns(*computer) && setup.seats[opponent(side)].isPerson()) return side;
    }
    return std::nullopt;
}

/// Unlike any other, and later names sort later.
std::string freshName() {
    const auto now = std::chrono::system_clock::now();
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() %
        1'000'000;
    return fmt::format("{:%Y%m%d-%H%M%S}-{:06}-{:04x}",
                       universalTime(std::chrono::system_clock::to_time_t(now)), micros,
                       std::random_device()() % 0x10000);
}

std::string localDate() {
    return fmt::format(
        "{:%Y-%m-%d %H:%M}",
        localTime(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())));
}

}  // namespace

Logbook::Logbook(Folders folders, Warn warn, std::optional<fs::path> recordTo)
    : folders_(std::move(folders)), warn_(std::move(warn)), recordTo_(std::move(recordTo)) {}

fs::path Logbook::fileOn(Shelf shelf, const std::string& name) const {
    return fileIn(folders_.playerData,
                  fs::path(shelf == Shelf::Unfinished ? "saves" : "replays") / name);
}

Duel Logbook::begin(Setup setup) {
    matchName_ = freshName() + ".json";
    matchIsSaved_ = false;
    told_.clear();
    if (const auto student = studentIn(setup)) setup.seats[*student].habits = habits();
    Duel duel(setup);
    duel.label(freshName(), localDate());
    return duel;
}

std::optional<Duel> Logbook::resume(const fs::path& file) {
    const auto record = open(file);
    if (!record) return std::nullopt;
    // Under a new name, so that another copy of the game still playing it keeps a file of its own.
    matchName_ = freshName() + ".json";
    std::error_code error;
    fs::rename(file, fileOn(Shelf::Unfinished, matchName_), error);
    if (error) matchName_ = file.filename().string();
    matchIsSaved_ = true;
    told_.clear();
    return Duel::resume(*record);
}

std::optional<Duel> Logbook::resumeLatest() {
    for (const fs::path& file : list(Shelf::Unfinished)) {
        if (auto duel = resume(file)) return duel;
    }
    return std::nullopt;
}

void Logbook::keep(const Record& record) {
    if (record.winner()) writeRequestedRecord(record);
    if (record.setup.mode() == Mode::ComputerVsComputer) return;
    matchIsSaved_ =
        !record.winner() && succeeded(saveRecord(fileOn(Shelf::Unfinished, matchName_), record));
    if (record.winner()) finish(record);
}

/// The save goes last, so that being killed part-way loses only the final move.
void Logbook::finish(const Record& record) {
    const FolderLock oneGameAtATime(folders_.playerData);
    if (record.setup.mode() == Mode::PlayerVsComputer) {
        ServiceRecord career = service();
        career.add(record);
        succeeded(saveServiceRecord(folders_, career));
    }
    if (const auto student = studentIn(record.setup)) {
        Habits learned = habits();
        learned.remember(record.encounterWith(opponent(*student)).value());
        succeeded(saveHabits(folders_, learned));
    }
    if (keepReplay(record)) discard(fileOn(Shelf::Unfinished, matchName_));
}

bool Logbook::keepReplay(const Record& record) {
    return succeeded(saveRecord(fileOn(Shelf::Replays, freshName() + ".json"), record));
}

/// A rematch goes beside the first record, not over it.
void Logbook::writeRequestedRecord(const Record& record) {
    if (!recordTo_) return;
    fs::path file = *recordTo_;
    if (++matchesRecorded_ > 1)
        file.replace_filename(file.stem()
                                  .concat(fmt::format("-{}", matchesRecorded_))
                                  .concat(file.extension().native()));
    succeeded(saveRecord(file, record));
}

std::vector<fs::path> Logbook::list(Shelf shelf) const {
    std::vector<fs::path> files;
    for (const FolderEntry& entry : listFolder(fileOn(shelf, ""), {".json"})) {
        if (!entry.isFolder) files.push_back(entry.path);
    }
    std::reverse(files.begin(), files.end());
    return files;
}

std::optional<Record> Logbook::open(const fs::path& file) {
    const auto record = loadRecord(file);
    if (record) return *record;
    if (std::error_code ignored; fs::exists(file, ignored))
        succeeded(setAside(file, record.error()));
    return std::nullopt;
}

void Logbook::discard(const fs::path& file) {
    std::error_code error;
    fs::remove(file, error);
    if (error) succeeded("A match could not be removed: " + error.message());
}

ServiceRecord Logbook::service() {
    const Stored<ServiceRecord> stored = loadServiceRecord(folders_);
    succeeded(stored.warning);
    return stored.value;
}

Habits Logbook::habits() {
    const Stored<Habits> stored = loadHabits(folders_);
    succeeded(stored.warning);
    return stored.value;
}

void Logbook::forgetHabits() {
    succeeded(saveHabits(folders_, {}));
}

bool Logbook::succeeded(const std::optional<std::string>& problem) {
    if (problem && told_.insert(*problem).second) warn_(*problem);
    return !problem;
}

}  // namespace battleship
