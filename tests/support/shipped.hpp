#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "engine/io/config/config.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {

/// The project's own folders, by default with no player's files laid over them.
inline Folders shippedFolders(const std::filesystem::path& playerConfig = {}) {
    const std::filesystem::path root = PROJECT_ROOT;
    return {
        .shippedConfig = root / "config", .assets = root / "assets", .playerConfig = playerConfig};
}

inline std::filesystem::path fixturePath(const std::string& name) {
    return PROJECT_ROOT "/tests/fixtures/" + name;
}

inline std::string fixture(const std::string& name) {
    return contentsOf(fixturePath(name));
}

inline const Config& shippedConfig() {
    static const LoadedConfig loaded = loadConfig(shippedFolders());
    if (!loaded.faults.empty()) throw std::runtime_error(loaded.faults.front().located().english());
    return loaded.config;
}

inline SharedRules shippedRules(const std::string& id) {
    if (SharedRules rules = shippedConfig().findRules(id)) return rules;
    throw std::invalid_argument("no such rule set: " + id);
}

/// Task Force with no islands, Blue to fire first, and a store that is full every turn.
inline Rules armedToTheTeeth() {
    Rules rules = *shippedRules("task-force");
    rules.first = FirstMove::Blue;
    rules.charts = {};
    rules.supply.perTurn = rules.supply.most;
    return rules;
}

inline const Level& shippedLevel(std::string_view id) {
    if (const Level* level = shippedConfig().findLevel(id)) return *level;
    throw std::invalid_argument("no such level: " + std::string(id));
}

}  // namespace battleship
