#pragma once

// Values that several of the stored files hold.

#include <optional>
#include <string_view>
#include <vector>

#include "engine/io/json/object_reader.hpp"
#include "engine/session/setup.hpp"

namespace battleship {

/// Of an id, a name or a date.
inline constexpr Range labelLength{0, 64};

inline const std::vector<Named<Side>> sideNames{{"blue", Side::Blue}, {"red", Side::Red}};
inline const std::vector<Named<std::optional<Side>>> sideOrNobody{
    {"nobody", std::nullopt}, {"blue", Side::Blue}, {"red", Side::Red}};

/// From the key `seed`. It is in quotes, since not every reader of JSON keeps all 64 bits.
void readSeed(ObjectReader& file, Seed& seed);
/// The key is required.
void readDay(ObjectReader& entry, std::string_view key, Day& day);

}  // namespace battleship
