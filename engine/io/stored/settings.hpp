#pragma once

#include <optional>
#include <string>

#include "engine/io/config/weather.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"

namespace battleship {

enum class Quality { Automatic, High, Medium, Low };

inline constexpr float slowestSpeed = 0.1F;
/// At this speed and above nothing is animated.
inline constexpr float instantSpeed = 100;

/// In characters.
inline constexpr int longestPlayerName = 12;
inline constexpr int longestNetworkName = 32;
inline constexpr int longestBroker = 262;

/// In pixels.
struct WindowSize {
    int width = 0;
    int height = 0;

    bool operator==(const WindowSize&) const = default;
};

/// The player's preferences and last choices.
struct Settings {
    /// As in LANGUAGE. Empty for the system's.
    std::string language;

    /// Per cent.
    int masterVolume = 80;
    int musicVolume = 70;
    int effectsVolume = 100;
    bool muted = false;

    float speed = 1;
    bool reducedMotion = false;
    bool fullscreen = false;
    /// Nothing until the player has resized the window.
    std::optional<WindowSize> windowSize;
    Quality quality = Quality::Automatic;
    Notation notation = Notation::Letters;
    /// An id. One that is not in the config stands for any weather.
    std::string weather{randomWeather};

    /// Ids. One that is empty, or no longer in the config, stands for the default.
    std::string rules;
    std::string level;
    /// The two computers last watched. Red is `level` until one has been chosen.
    std::string blueLevel;
    std::string redLevel;
    /// The last `rules` that had no weapons, which Quick battle keeps to.
    std::string plainRules;
    /// The rule sets last chosen by two players and for watching. Each is Quick battle's until
    /// then.
    std::string twoPlayerRules;
    std::string watchedRules;
    /// The fleet last deployed by one person alone at this screen.
    Fleet lastFleet;
    /// What two people at this screen are called. Empty for "Player 1" and "Player 2".
    PerSide<std::string> playerNames;

    /// For playing a friend on another machine. The rule set is Quick battle's until one has been
    /// chosen.
    std::string networkName;
    std::string networkRules;
    /// As it was typed: HOST or HOST:PORT.
    std::string broker;
    bool hostsThroughBroker = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace battleship
