#pragma once

#include "engine/io/json/json_parser.hpp"
#include "engine/io/json/object_reader.hpp"
#include "engine/match/move.hpp"
#include "engine/session/record.hpp"

namespace battleship {

inline const std::vector<Named<Side>> sideNames{{"blue", Side::Blue}, {"red", Side::Red}};
inline const std::vector<Named<std::optional<Side>>> sideOrNobody{
    {"nobody", std::nullopt}, {"blue", Side::Blue}, {"red", Side::Red}};

Json toJson(const WeaponUse& use);
void readWeaponUse(ObjectReader& entry, WeaponUse& use);

Json toJson(const Log& log);
/// Fills the log of a record that has its set-up and fleets, putting each move to a referee.
void readLog(ObjectReader& file, Record& record, int format);

}  // namespace battleship
