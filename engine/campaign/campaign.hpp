#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/session/setup.hpp"

namespace battleship {

/// As shares of the campaign chart's width and height.
struct ChartPoint {
    double x = 0.5;
    double y = 0.5;

    bool operator==(const ChartPoint&) const = default;
};

struct Chapter {
    std::string id;
    std::string name;
    /// Where its name is lettered.
    ChartPoint at{};
};

/// A point in a mission at which its staff may have something to say.
enum class Moment { Deployment, Opening, Miss, Hit, Sinking, Contact, WeaponReady, Victory };

struct Mission {
    /// They have the mission's id and name, and its objectives.
    SharedRules rules;
    /// Ids.
    std::string chapter{};
    std::string commander{};
    std::string weather{};
    /// It takes the place of the commander's own.
    std::optional<Tell> tell{};
    /// Lines that are read as one paragraph.
    std::vector<std::string> briefing{};
    std::map<Moment, std::string> advice{};
    ChartPoint at{};
    /// This many stars open it, and so does a win in every mission before it.
    int starsToOpen = 0;

    const std::string& id() const { return rules->id; }
    /// With a person as Blue. `level` is that of its commander.
    Setup setup(Level level, Seed seed) const;
};

struct Campaign {
    std::vector<Chapter> chapters;
    /// Chapter by chapter.
    std::vector<Mission> missions;

    /// Null for an unknown id.
    const Mission* find(std::string_view id) const;
};

}  // namespace battleship
