#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/career/service_record.hpp"
#include "engine/io/config/config.hpp"
#include "engine/io/files/folders.hpp"
#include "game/present/storage/match_store.hpp"

namespace battleship {

/// The side of a computer that studies the person it is playing, if there is one.
std::optional<Side> studentIn(const Setup& setup);

/// The service record and the learned habits. Each is read afresh when it is needed, so that a
/// second copy of the game loses nothing.
///
/// A finished match is entered in each exactly once. An empty file in pending/ says that an entry
/// is still owed, so one that a crash, a full disk or a locked file prevented is made later, from
/// the replay. Hold the data folder's lock for `expect`, `enter` and `catchUp`.
class PlayerProfile {
public:
    PlayerProfile(Folders folders, const Config& config, Warnings& warnings)
        : folders_(std::move(folders)), config_(config), warnings_(warnings) {}

    ServiceRecord service();
    /// What that match earned, if it is the last that this game has entered.
    std::optional<Earnings> earningsOf(const Record& record) const;
    /// A hunt that has been seen ahead of its day cannot count on the day.
    void forfeitHunt(Day day);
    Habits habits();
    void forgetHabits();

    /// Notes what is owed for a finished match. Call it before the replay is written.
    void expect(const Record& record);
    void enter(const Record& record);
    void catchUp(MatchStore& matches);

    std::filesystem::path pendingFolder() const { return fileIn(folders_.playerData, "pending"); }

private:
    enum class Book { Service, Habits };

    static std::vector<Book> booksFor(const Setup& setup);
    std::vector<std::filesystem::path> notesFor(Book book) const;
    std::filesystem::path noteFor(Book book, const Record& record) const;
    /// False if the entry is still owed.
    bool enterIn(Book book, const Record& record);
    bool enterInService(const Record& record);
    bool enterInHabits(const Record& record);

    Folders folders_;
    const Config& config_;
    Warnings& warnings_;
    std::string lastEnteredId_;
    Earnings lastEarnings_;
};

}  // namespace battleship
