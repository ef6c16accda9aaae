#include "game/present/storage/player_profile.hpp"

#include <algorithm>
#include <array>

#include "engine/ai/shooter.hpp"
#include "engine/io/files/folder_listing.hpp"
#include "engine/io/files/folder_lock.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

/// In the order of `Book`.
constexpr std::array<std::string_view, 2> noteEndings{".service", ".habits"};

void removeNote(const fs::path& note) {
    std::error_code ignored;
    fs::remove(note, ignored);
}

template <typename T>
T reported(const Stored<T>& stored, Warnings& warnings) {
    warnings.tellOnce(stored.warning);
    return stored.value;
}

}  // namespace

std::optional<Side> studentIn(const Setup& setup) {
    const auto person = setup.challenger();
    if (person && learns(*setup.seats[opponent(*person)].computer)) return opponent(*person);
    return std::nullopt;
}

ServiceRecord PlayerProfile::service() {
    return reported(loadServiceRecord(folders_, config_), warnings_);
}

Habits PlayerProfile::habits() {
    return reported(loadHabits(folders_), warnings_);
}

void PlayerProfile::forgetHabits() {
    const FolderLock oneGameAtATime(folders_.playerData);
    const Stored<Habits> stored = loadHabits(folders_);
    if (!stored.mayBeReplaced) return warnings_.tell(*stored.warning);
    if (const auto saved = saveHabits(folders_, {}); !saved) return warnings_.tell(saved.error());
    for (const fs::path& note : notesFor(Book::Habits)) removeNote(note);
}

void PlayerProfile::expect(const Record& record) {
    if (pendingFolder().empty()) return;
    for (const Book book : booksFor(record.setup))
        warnings_.noteWrite(writeSafely(noteFor(book, record), ""));
}

std::optional<Earnings> PlayerProfile::earningsOf(const Record& record) const {
    if (record.id.empty() || record.id != lastEnteredId_) return std::nullopt;
    return lastEarnings_;
}

void PlayerProfile::forfeitHunt(Day day) {
    makePrivateFolders(folders_.playerData);
    const FolderLock oneGameAtATime(folders_.playerData);
    const Stored<ServiceRecord> stored = loadServiceRecord(folders_, config_);
    ServiceRecord career = reported(stored, warnings_);
    if (career.hunts.results.emplace(day, HuntResult{}).second && stored.mayBeReplaced)
        warnings_.noteWrite(saveServiceRecord(folders_, career));
}

void PlayerProfile::enter(const Record& record) {
    for (const Book book : booksFor(record.setup)) {
        if (enterIn(book, record)) removeNote(noteFor(book, record));
    }
}

void PlayerProfile::catchUp(MatchStore& matches) {
    for (const Book book : {Book::Service, Book::Habits}) {
        for (const fs::path& note : notesFor(book)) {
            // With no replay the match is still among the saves, or has been deleted.
            const fs::path replay = matches.replayNamed(nameOf(note.stem()));
            if (!isAbsent(replay)) {
                const auto record = matches.open(replay);
                if (!record) continue;
                const std::vector<Book> books = booksFor(record->setup);
                const bool owed = record->winner() && std::ranges::count(books, book) > 0;
                if (owed && !enterIn(book, *record)) break;
            }
            removeNote(note);
        }
    }
}

std::vector<PlayerProfile::Book> PlayerProfile::booksFor(const Setup& setup) {
    std::vector<Book> books;
    if (setup.challenger()) books.push_back(Book::Service);
    if (studentIn(setup)) books.push_back(Book::Habits);
    return books;
}

std::vector<fs::path> PlayerProfile::notesFor(Book book) const {
    std::vector<fs::path> notes;
    const std::string_view ending = noteEndings[static_cast<std::size_t>(book)];
    for (const FolderEntry& entry : listFolder(pendingFolder(), {ending}).entries)
        notes.push_back(entry.path);
    return notes;
}

fs::path PlayerProfile::noteFor(Book book, const Record& record) const {
    return fileIn(pendingFolder(),
                  fileStemOf(record).append(noteEndings[static_cast<std::size_t>(book)]));
}

bool PlayerProfile::enterIn(Book book, const Record& record) {
    return book == Book::Service ? enterInService(record) : enterInHabits(record);
}

bool PlayerProfile::enterInService(const Record& record) {
    const Stored<ServiceRecord> stored = loadServiceRecord(folders_, config_);
    ServiceRecord career = reported(stored, warnings_);
    const Earnings earnings = career.add(record, config_.campaign);
    if (!stored.mayBeReplaced || !warnings_.noteWrite(saveServiceRecord(folders_, career)))
        return false;
    lastEnteredId_ = record.id;
    lastEarnings_ = earnings;
    return true;
}

bool PlayerProfile::enterInHabits(const Record& record) {
    const Stored<Habits> stored = loadHabits(folders_);
    Habits learned = reported(stored, warnings_);
    Encounter encounter = record.encounterWith(opponent(studentIn(record.setup).value())).value();
    encounter.id = record.id;
    learned.remember(encounter);
    return stored.mayBeReplaced && warnings_.noteWrite(saveHabits(folders_, learned));
}

}  // namespace battleship
