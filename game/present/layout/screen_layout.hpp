#pragma once

#include <algorithm>

#include "game/media/geometry.hpp"

namespace battleship::layout {

// Each layout cuts rows and columns off the window that it is given, in the order of its members.
// A window is at least as large as the stage, and may be much wider or much taller.

constexpr bool isTall(const Rect& screen) {
    return screen.height > 0.95F * screen.width;
}

/// The middle of `area`, no larger than `most`.
constexpr Rect centred(const Rect& area, Vec2 most) {
    return Rect::around(area.centre(),
                        {std::min(area.width, most.x), std::min(area.height, most.y)});
}

/// What every screen with a title shares: a rail at the top, and another at the bottom.
struct Page {
    Rect screen;
    Rect topRail = screen.topPart(68);
    Rect bottomRail = screen.bottomPart(68);
    Rect corners = screen.inset(10, 14).topPart(36);
    Rect pause = corners.leftPart(36);
    Rect mute = corners.rightPart(36);
    Rect body = centred(screen.inset(28, 0), {1680, screen.height});
    Rect heading = body.cutTop(68, 12).inset(0, 10).leftPart(body.width - 32);
    Rect footer = body.cutBottom(68, 12).inset(0, 12).moved({0, -1});
    Rect back = footer.cutLeft(160);
    Rect pager = footer.rightPart(240);

    constexpr Rect betweenRails() const { return screen.inset(0, topRail.height); }
};

struct Title {
    /// There is room for six choices.
    Title(const Rect& screen, int choiceCount);

    Rect mark;
    Rect orders;
    Rect choices;
    Rect convoy;
};

struct Deployment {
    explicit Deployment(const Rect& screen);

    Rect board;
    /// The plate that holds all the rest.
    Rect console;
    Rect dock;
    Rect advice;
    Rect tools;
    Rect menu;
    Rect confirm;
};

struct Debrief {
    explicit Debrief(const Rect& screen);

    Rect board;
    Rect legend;
    /// The plate that holds all the rest.
    Rect console;
    Rect sides;
    Rect scores;
    Rect costliest;
    Rect shot;
    Rect chart;
};

/// `count` places of equal size that fill `area`, as near as may be to `aspect` in shape.
class Tiles {
public:
    Tiles(const Rect& area, int count, float aspect, float gap);

    /// In reading order. A short last row is centred.
    Rect operator[](int index) const;

private:
    Rect area_;
    int count_;
    float gap_;
    int columns_ = 1;
};

}  // namespace battleship::layout
