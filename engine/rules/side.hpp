#pragma once

#include <array>
#include <string_view>

namespace battleship {

enum class Side { Blue, Red };

inline constexpr std::array bothSides{Side::Blue, Side::Red};

constexpr Side opponent(Side side) {
    return side == Side::Blue ? Side::Red : Side::Blue;
}

constexpr std::string_view sideId(Side side) {
    return side == Side::Blue ? "blue" : "red";
}

constexpr std::string_view callSign(Side side) {
    return side == Side::Blue ? "PBF" : "IRF";
}

template <typename T>
struct PerSide {
    T blue;
    T red;

    constexpr T& operator[](Side side) { return side == Side::Blue ? blue : red; }
    constexpr const T& operator[](Side side) const { return side == Side::Blue ? blue : red; }
    bool operator==(const PerSide&) const = default;
};

}  // namespace battleship
