#pragma once

#include "engine/io/json/object_reader.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Reads `objective`, `stars` and `scouting`, and checks them against the rules' fleets.
void readScenario(ObjectReader& entry, Rules& rules);

/// A match record holds those, and what was settled for that one match.
void readStoredScenario(ObjectReader& entry, Rules& rules);
Json toJson(const Scenario& scenario);

}  // namespace battleship
