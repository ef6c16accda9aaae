#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/stored/stored_values.hpp"

namespace battleship {
namespace {

void readEncounter(ObjectReader& entry, Encounter& encounter, int format) {
    entry.readText("id", encounter.id, labelLength);
    readGrid(entry, encounter.grid);
    readFleet(entry, "fleet", encounter.fleet, format);
    readCells(entry, "shots", encounter.grid, encounter.shots);
}

}  // namespace

Json toJson(const Habits& habits) {
    return jsonList(habits.encounters, [](const Encounter& encounter) {
        Json members{{"grid", toJson(encounter.grid)},
                     {"fleet", toJson(encounter.fleet)},
                     {"shots", cellNames(encounter.shots)}};
        if (!encounter.id.empty()) members["id"] = encounter.id;
        return members;
    });
}

void readHabits(ObjectReader& reader, std::string_view key, Habits& habits, int format) {
    reader.readObjects(key, {0, Habits::mostRemembered}, [&](ObjectReader& entry) {
        readEncounter(entry, habits.encounters.emplace_back(), format);
    });
}

std::filesystem::path habitsFile(const Folders& folders) {
    return fileIn(folders.playerData, "habits.json");
}

Stored<Habits> loadHabits(const Folders& folders) {
    return loadStored<Habits>(habitsFile(folders),
                              [](ObjectReader& file, Habits& habits, int format) {
                                  readHabits(file, "games", habits, format);
                              });
}

Fallible<> saveHabits(const Folders& folders, const Habits& habits) {
    return saveStored(habitsFile(folders), {{"games", toJson(habits)}});
}

}  // namespace battleship
