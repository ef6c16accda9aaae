#pragma once

#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "engine/io/config/config.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {

using Lines = std::vector<std::string>;

struct Loaded {
    Config config;
    Lines faults{};
};

/// Loads with one file of the player's own. Its faults come without the folder's name.
inline Loaded loadWith(const std::string& file, const std::string& text) {
    const ScratchFolder player;
    player.write(file, text);
    const auto [config, faults] = loadConfig(shippedFolders(player.path()));
    Loaded loaded{config};
    for (Fault fault : faults) {
        REQUIRE(std::exchange(fault.file, file) == (player.path() / file).string());
        loaded.faults.push_back(fault.located().english());
    }
    return loaded;
}

inline Config configWith(const std::string& file, const std::string& text) {
    const Loaded loaded = loadWith(file, text);
    for (const std::string& fault : loaded.faults) FAIL_CHECK(fault);
    return loaded.config;
}

inline void checkOnlyFault(const std::string& file, const std::string& text,
                           const std::string& part) {
    const Lines faults = loadWith(file, text).faults;
    INFO("looking for: ", part);
    REQUIRE(faults.size() == 1);
    CHECK_MESSAGE(mentions(faults.front(), part), faults.front());
}

}  // namespace battleship
