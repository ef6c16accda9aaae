#pragma once

#include <algorithm>

#include "engine/rules/side.hpp"
#include "game/media/viewport.hpp"

/// Each layout cuts rows and columns off the screen that it is given, in the order of its members.
namespace battleship::layout {

/// What every screen with a title shares.
struct Page {
    Rect screen;
    Rect corners = screen.inset(4, 16).topPart(36);
    Rect pause = corners.leftPart(36);
    Rect mute = corners.rightPart(36);
    Rect body = screen.inset(48, 24);
    Rect heading = body.cutTop(72);
    Rect footer = body.cutBottom(48, 16);
    Rect back = footer.cutLeft(160);
    Rect pager = footer.rightPart(240);
};

struct Battle {
    Rect screen;
    Rect rest = screen.inset(48, 8);
    Rect plaque = Rect::around(rest.cutTop(52, 8).centre(), {320, 52});
    PerSide<Rect> boards{rest.leftPart(508).topPart(508), rest.rightPart(508).topPart(508)};
    Rect log = rest.bottomPart(68);
    Rect radio = log.cutLeft(log.width - 656, 8);
    Rect sight = log.cutLeft(168, 8);
    Rect hint = log.cutLeft(64, 8);
};

/// With weapons, the boards draw apart to make room for a column between them.
struct ArmedBattle {
    Rect screen;
    Rect weapons = screen.inset(8, 74).topPart(560);
    PerSide<Rect> boards{weapons.cutLeft(488, 8).topPart(488),
                         weapons.cutRight(488, 8).topPart(488)};
    Rect supply = weapons.cutTop(58, 6);
    Rect enemySupply = weapons.cutBottom(76, 14).topPart(64);
};

struct Viewer {
    Rect screen;
    Rect odds = Battle{screen}.rest;
    Rect timeline = odds.cutBottom(104, 8);
    Rect transport = timeline.cutLeft(244, 8);
    Rect commentary = odds.cutBottom(32, 8);
    PerSide<Rect> boards{odds.cutLeft(432, 8).topPart(432), odds.cutRight(432, 8).topPart(432)};
    Rect options = odds.cutBottom(144, 8);
};

struct Deployment {
    Rect screen;
    Rect dock = Page{screen}.body.topPart(588);
    Rect board = dock.cutLeft(588, 24);
    Rect confirm = dock.cutBottom(48, 20);
    Rect menu = confirm.cutLeft(140, 8);
    Rect tools = dock.cutBottom(88, 8);
    Rect advice = dock.cutBottom(64, 8);
};

struct GameOver {
    Rect screen;
    Rect rest = screen.inset(16, 40).bottomPart(464);
    PerSide<Rect> boards{rest.cutLeft(404, 16).topPart(404), rest.cutRight(404, 16).topPart(404)};
    Rect menu = rest.cutBottom(42, 8);
    Rect review = rest.cutBottom(42, 8);
    Rect rematch = rest.cutBottom(48, 8);
    Rect tallies = rest.cutBottom(148);
};

struct Debrief {
    Rect screen;
    Rect chart = Page{screen}.body;
    Rect legend = chart.cutLeft(480, 20);
    Rect board = legend.cutTop(480, 8);
    Rect sides = chart.cutTop(40, 8);
    Rect scores = chart.cutTop(92, 32);
    Rect costliest = chart.cutTop(40, 8);
    Rect shot = chart.cutTop(108, 8);
};

inline constexpr Page page{stage};
inline constexpr Battle battle{stage};
inline constexpr ArmedBattle armedBattle{stage};
/// The panels under its boards are as wide as they are.
inline constexpr Battle wideBattle{stage.inset(-40, 0)};
inline constexpr Viewer viewer{stage};
inline constexpr Deployment deployment{stage};
inline constexpr GameOver gameOver{stage};
inline constexpr Debrief debrief{stage};

constexpr Rect fleetHeaderOver(const Rect& board) {
    const Rect header = board.topPart(44).moved({0, -56});
    // At the top of the screen it keeps clear of the buttons in the corners.
    const float room =
        battle.rest.x * (1 - progress(header.y, page.corners.y + 8, page.corners.bottom() + 40));
    const float left = std::max(header.x, room);
    return {left, header.y, std::min(header.right(), stage.right() - room) - left, header.height};
}

constexpr Rect fleetListUnder(const Rect& board) {
    return board.topPart(56).moved({0, board.height + 4});
}

}  // namespace battleship::layout
