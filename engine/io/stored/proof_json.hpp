#pragma once

#include "engine/io/json/object_reader.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Adds the parts of a record that only a match between two machines has, if it is one.
void writeNetworkParts(Json& content, const Record& record);

/// The commitments are read before the log, since they say who has deployed, and the rest after it.
void readProof(ObjectReader& file, Record& record);
void readNetworkEnding(ObjectReader& file, Record& record);

}  // namespace battleship
