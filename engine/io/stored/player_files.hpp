#pragma once

#include "engine/ai/habits.hpp"
#include "engine/career/service_record.hpp"
#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/io/stored/stored_file.hpp"
#include "engine/session/record.hpp"
#include "engine/tournament/tournament.hpp"

namespace battleship {

std::filesystem::path settingsFile(const Folders& folders);
Stored<Settings> loadSettings(const Folders& folders);
[[nodiscard]] Fallible<> saveSettings(const Folders& folders, const Settings& settings);

Json toJson(const Forfeit& forfeit);
/// Puts the log to a referee and audits it, and gives the first thing that is wrong with it.
tl::expected<Record, StoredFault> loadRecord(const std::filesystem::path& file);
[[nodiscard]] Fallible<> saveRecord(const std::filesystem::path& file, const Record& record);

std::filesystem::path bracketFile(const Folders& folders);
Stored<std::optional<Tournament>> loadTournament(const Folders& folders);
[[nodiscard]] Fallible<> saveTournament(const Folders& folders, const Tournament& tournament);

std::filesystem::path serviceFile(const Folders& folders);
/// `config` gives ids to what an older format knew only by name.
Stored<ServiceRecord> loadServiceRecord(const Folders& folders, const Config& config);
[[nodiscard]] Fallible<> saveServiceRecord(const Folders& folders, const ServiceRecord& service);

Json toJson(const Habits& habits);
void readHabits(ObjectReader& reader, std::string_view key, Habits& habits, int format);

std::filesystem::path habitsFile(const Folders& folders);
Stored<Habits> loadHabits(const Folders& folders);
[[nodiscard]] Fallible<> saveHabits(const Folders& folders, const Habits& habits);

}  // namespace battleship
