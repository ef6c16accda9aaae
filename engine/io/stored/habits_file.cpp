#include "engine/io/stored/habits_file.hpp"

#include "engine/io/json/fleet_json.hpp"

namespace battleship {
namespace {

constexpr int habitsFormat = 2;

void readEncounter(ObjectReader& entry, Encounter& encounter) {
    entry.readText("id", encounter.id, {0, 64});
    readGrid(entry, encounter.grid);
    readFleet(entry, "fleet", encounter.fleet);
    readCells(entry, "shots", encounter.grid, encounter.shots);
}

}  // namespace

JsonValue json(const Habits& habits) {
    return jsonList(habits.encounters, [](const Encounter& encounter) {
        JsonValue::Object members{{"grid", json(encounter.grid)},
                                  {"fleet", json(encounter.fleet)},
                                  {"shots", json(cellNames(encounter.shots))}};
        if (!encounter.id.empty()) members.push_back({"id", json(encounter.id)});
        return jsonObject(members);
    });
}

void readHabits(ObjectReader& reader, std::string_view key, Habits& habits) {
    reader.readObjects(key, {0, Habits::mostRemembered}, [&](ObjectReader& entry) {
        readEncounter(entry, habits.encounters.emplace_back());
    });
}

std::filesystem::path habitsFile(const Folders& folders) {
    return fileIn(folders.playerData, "habits.json");
}

Stored<Habits> loadHabits(const Folders& folders) {
    return loadStored<Habits>(
        habitsFile(folders), habitsFormat,
        [](ObjectReader& file, Habits& habits) { readHabits(file, "games", habits); });
}

std::optional<std::string> saveHabits(const Folders& folders, const Habits& habits) {
    return saveStored(habitsFile(folders), habitsFormat, {{"games", json(habits)}});
}

}  // namespace battleship
