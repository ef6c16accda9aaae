#pragma once

#include <map>
#include <span>
#include <string>

#include "engine/io/config/config.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Draws remarks at random, never the same twice running.
class Remarks {
public:
    Remarks(Messages messages, Seed matchSeed);

    std::string on(Occasion occasion);
    /// The remark on the latest of these shots.
    std::string onLatestShot(const Observation& seen);
    /// The remark on the best of a weapon's shots.
    std::string onVolley(std::span<const Shot> shots);

private:
    Messages messages_;
    Random random_;
    std::map<Occasion, std::string> lastOn_;
    std::string last_;
};

}  // namespace battleship
