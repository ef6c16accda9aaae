#pragma once

#include "engine/ai/habits.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {

Json toJson(const Habits& habits);
void readHabits(ObjectReader& reader, std::string_view key, Habits& habits, int format);

std::filesystem::path habitsFile(const Folders& folders);
Stored<Habits> loadHabits(const Folders& folders);
[[nodiscard]] Fallible<> saveHabits(const Folders& folders, const Habits& habits);

}  // namespace battleship
