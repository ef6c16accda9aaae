#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace battleship {

/// The setting that leaves each match to draw its own weather. No weather may have this id.
inline constexpr std::string_view randomWeather = "random";

/// A light and a state of the sea, for show only. Colours are 0xRRGGBB, and amounts run from 0 to
/// 1. The defaults are a fair day.
struct Weather {
    /// What falls on ships, smoke and land.
    struct Light {
        std::uint32_t tint = 0xFFFFFF;
        double darkness = 0;
    };
    struct Sea {
        std::uint32_t deep = 0x0B4468;
        /// Inside the grids.
        std::uint32_t sheltered = 0x116A88;
        /// The sky, as the waves mirror it.
        std::uint32_t sheen = 0x5C9CB0;
        double swell = 0.5;
        double whitecaps = 0.3;
    };
    /// Or the moon.
    struct Sun {
        std::uint32_t colour = 0xFFFFFF;
        /// Where its path meets the top of the window, from left to right.
        double across = 0.2;
        double width = 0.8;
        double path = 0.1;
        double glitter = 0.7;
    };

    std::string id{};
    std::string name{};
    /// A loop in assets/ambience, without its ending. Empty for none.
    std::string ambience{};
    Light light{};
    Sea sea{};
    Sun sun{};
    double clouds = 0.5;
    double mist = 0;
    double rain = 0;
    double lightning = 0;
};

}  // namespace battleship
