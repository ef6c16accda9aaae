#include "game/present/logbook/logbook.hpp"

#include <chrono>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/io/files/folder_lock.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/io/system.hpp"
#include "game/present/wording.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::string localDate() {
    return fmt::format(
        "{:%Y-%m-%d %H:%M}",
        localTime(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())));
}

}  // namespace

bool deletingIsSurrender(const Record& record) {
    return record.setup.mode() == Mode::PlayerVsComputer && !record.turns.empty() &&
           !record.winner();
}

Logbook::Logbook(const Folders& folders, Warnings& warnings,
                 const std::optional<fs::path>& recordTo)
    : folders_(folders),
      warnings_(warnings),
      matches_(folders, warnings),
      profile_(folders, warnings),
      recordRequest_(recordTo) {}

void Logbook::tidyUp() {
    for (const fs::path& folder :
         {folders_.playerData, folders_.saves(), folders_.replays(), profile_.pendingFolder()})
        clearStaleTemporaries(folder);
    const FolderLock oneGameAtATime(folders_.playerData);
    profile_.catchUp(matches_);
}

Duel Logbook::begin(Setup setup) {
    leave();
    current_ = OpenMatch{matches_.newSave()};
    if (const auto student = studentIn(setup)) {
        Habits& habits = setup.seats[*student].habits = profile_.habits();
        // A record may be passed around, and has no need to name other matches.
        for (Encounter& encounter : habits.encounters) encounter.id.clear();
    }
    Duel duel(setup);
    duel.label(freshName(), localDate());
    return duel;
}

Result<Duel, std::string> Logbook::resume(const SavedMatch& listed) {
    leave();
    auto claimed = claim(listed);
    if (!claimed) return claimed.error();
    auto& [match, claim] = *claimed;
    current_ = OpenMatch{matches_.bringToFront(match.file), std::move(claim), true};
    return Duel::resume(match.record);
}

Result<Duel, std::string> Logbook::resumeNumber(int number) {
    const auto saves = savedMatches(number);
    if (!saves) return saves.error();
    if (saves->empty()) return std::string("there is no saved match to resume");
    if (std::ssize(*saves) < number)
        return fmt::format("there is no saved match {}; the last is number {}", number,
                           saves->size());
    return resume(saves->back());
}

void Logbook::keep(const Record& record) {
    const bool unrecorded =
        record.winner() && recordRequest_ && !recordRequest_->write(record, warnings_);
    if (record.setup.mode() == Mode::ComputerVsComputer) {
        if (unrecorded) keepReplay(record);
        return;
    }
    OpenMatch& match = current_.value();
    if (record.winner()) {
        match.stored = finish(record, match.save);
        return;
    }
    if (!match.claim) match.claim = claimOn(record);
    match.stored = matches_.write(match.save, record);
    if (match.stored) match.save = matches_.bringToFront(match.save);
}

void Logbook::leave() {
    if (current_) warnings_.startAfresh();
    current_.reset();
}

/// The replay is what makes a match finished. Being killed before it is written loses the last
/// move, and being killed after it loses nothing.
bool Logbook::finish(const Record& record, const fs::path& save) {
    makePrivateFolders(folders_.playerData);
    const FolderLock oneGameAtATime(folders_.playerData);
    profile_.catchUp(matches_);
    if (!matches_.hasReplayOf(record)) {
        profile_.expect(record);
        const bool kept = keepReplay(record);
        profile_.enter(record);
        if (!kept) return false;
    }
    matches_.remove(save);
    return true;
}

bool Logbook::keepReplay(const Record& record) {
    return matches_.write(matches_.replayNamed(fileStemOf(record)), record);
}

std::vector<fs::path> Logbook::list(Shelf shelf) const {
    const auto files = matches_.list(shelf);
    if (files) return *files;
    warnings_.tellOnce(files.error());
    return {};
}

std::optional<Record> Logbook::open(const fs::path& file) {
    auto record = matches_.open(file);
    if (!record || !isSave(file) || !matches_.hasReplayOf(*record)) return record;
    matches_.remove(file);
    return std::nullopt;
}

Result<std::vector<SavedMatch>, std::string> Logbook::savedMatches(int most) {
    const auto files = matches_.list(Shelf::Unfinished);
    if (!files) return files.error();
    std::vector<SavedMatch> saves;
    for (auto file = files->begin(); file != files->end() && std::ssize(saves) < most; ++file) {
        if (auto record = open(*file)) saves.push_back({*file, std::move(*record)});
    }
    if (saves.empty() && !list(Shelf::Unfinished).empty())
        return std::string("no saved match could be opened");
    return saves;
}

std::optional<std::string> Logbook::discard(const SavedMatch& listed) {
    constexpr const char* failure = "that match could not be deleted";
    if (!isSave(listed.file))
        return matches_.remove(listed.file) ? std::nullopt : std::optional(failure);
    auto claimed = claim(listed);
    if (!claimed) return claimed.error();
    auto& [file, record] = (*claimed).match;
    if (deletingIsSurrender(record) != deletingIsSurrender(listed.record))
        return "that match has been played on since it was listed";
    if (deletingIsSurrender(record)) {
        record.surrendered = record.setup.seats.blue.isPerson() ? Side::Blue : Side::Red;
        finish(record, file);
    } else {
        matches_.remove(file);
    }
    return isAbsent(file) ? std::nullopt : std::optional(failure);
}

std::optional<fs::path> Logbook::recordFile() const {
    if (!recordRequest_) return std::nullopt;
    return recordRequest_->nextFile();
}

bool Logbook::isSave(const fs::path& file) const {
    return file.parent_path() == folders_.saves();
}

std::unique_ptr<FileClaim> Logbook::claimOn(const Record& record) const {
    return std::make_unique<FileClaim>(
        fileIn(fileIn(folders_.playerData, "locks"), fileStemOf(record)));
}

Result<Logbook::ClaimedSave, std::string> Logbook::claim(const SavedMatch& listed) {
    auto claim = claimOn(listed.record);
    if (claim->heldElsewhere())
        return fmt::format("the saved match {} is open in another copy of the game",
                           pairingOf(listed.record.setup));
    // Its last player may have moved since it was listed, and its file may have a new name.
    std::vector<fs::path> files = list(Shelf::Unfinished);
    files.insert(files.begin(), listed.file);
    for (const fs::path& file : files) {
        auto record = open(file);
        if (!record || record->id != listed.record.id) continue;
        if (record->id.empty()) record->id = freshName();
        return ClaimedSave{{file, std::move(*record)}, std::move(claim)};
    }
    return std::string("that match has been finished or deleted since it was listed");
}

}  // namespace battleship
