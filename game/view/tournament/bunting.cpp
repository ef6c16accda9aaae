#include "game/view/tournament/bunting.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr Colour flagRed = Colour::hex(0xC8352A);
constexpr Colour flagBlue = Colour::hex(0x1F56A8);
constexpr Colour flagYellow = Colour::hex(0xF0C23C);
constexpr Colour flagWhite = theme::foam;

/// Three rows of three patches.
using Flag = std::array<Colour, 9>;

constexpr Flag barred(Colour outer, Colour inner) {
    return {outer, outer, outer, inner, inner, inner, outer, outer, outer};
}
constexpr Flag paled(Colour left, Colour middle, Colour right) {
    return {left, middle, right, left, middle, right, left, middle, right};
}
constexpr Flag bordered(Colour rim, Colour heart) {
    return {rim, rim, rim, rim, heart, rim, rim, rim, rim};
}
constexpr Flag crossed(Colour field, Colour cross) {
    return {field, cross, field, cross, cross, cross, field, cross, field};
}
constexpr Flag chequered(Colour odd, Colour even) {
    return {odd, even, odd, even, odd, even, odd, even, odd};
}

constexpr std::array flags{bordered(flagBlue, flagWhite),  paled(flagYellow, flagRed, flagYellow),
                           chequered(flagBlue, flagWhite), crossed(flagRed, flagYellow),
                           barred(flagYellow, flagBlue),   paled(flagRed, flagWhite, flagBlue),
                           crossed(flagWhite, flagBlue)};

/// It hangs from the line between `left` and `right`. A pennant tapers.
void addFlag(std::vector<Vertex>& triangles, Vec2 left, Vec2 right, int number, float time) {
    const bool isPennant = number % 3 == 2;
    const float drop = (right - left).length() * (isPennant ? 1.6F : 1.15F);
    const auto corner = [&](int column, int row, Colour colour) {
        const float down = toFloat(row) / 3;
        const float across = mix(toFloat(column) / 3, 0.5F, isPennant ? 0.85F * down : 0);
        const float wave = std::sin(2.6F * time + 0.9F * toFloat(number) - 3 * down + across);
        return Vertex{mix(left, right, across) + Vec2{(5 + 4 * wave) * down * down, drop * down},
                      colour.dimmed(0.86F + 0.14F * wave)};
    };
    const Flag& flag = flags[number % flags.size()];
    for (int patch = 0; patch < 9; ++patch) {
        const int column = patch % 3;
        const int row = patch / 3;
        const Colour colour = flag[patch];
        addQuad(triangles, {corner(column, row, colour), corner(column + 1, row, colour),
                            corner(column + 1, row + 1, colour), corner(column, row + 1, colour)});
    }
}

}  // namespace

void drawBunting(Canvas& canvas, const Rect& area, float time) {
    constexpr float pitch = 46;
    // Each half droops towards its outer end, which leaves the middle clear for a headline.
    const auto lineAt = [&](float x) {
        const float fromMiddle = std::abs(x - area.centre().x) / (area.width / 2);
        return Vec2{x, area.y + area.height * fromMiddle * (2 - fromMiddle) * fromMiddle};
    };
    const int count = static_cast<int>(area.width / pitch) + 1;
    const float start = area.centre().x - pitch * toFloat(count) / 2;
    std::vector<Vec2> line;
    std::vector<Vertex> triangles;
    for (int number = 0; number <= count; ++number) {
        const float x = start + pitch * toFloat(number);
        line.push_back(lineAt(x));
        if (number < count) addFlag(triangles, lineAt(x + 7), lineAt(x + pitch - 7), number, time);
    }
    canvas.fill(triangles, {}, Blend::Normal);
    strokePath(canvas, line, theme::ivory, 1.5F);
}

}  // namespace battleship
