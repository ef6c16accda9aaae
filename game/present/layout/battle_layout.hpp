#pragma once

#include "engine/rules/side.hpp"
#include "game/media/geometry.hpp"

namespace battleship::layout {

/// One side's part of the window.
struct Station {
    Rect board;
    /// The steel under the fleet list, and under the header too when the boards are stacked.
    Rect plate;
    Rect fleetList;
    Rect header;

    /// A list that is below the board keeps to the `frame` of a grid that is wider than it is high.
    Station closedUpTo(const Rect& frame) const;
};

/// Two oceans between a top rail and a console: side by side or one above the other, whichever
/// fills the window.
struct BattleFrame {
    /// `columnWidth` is kept free between the boards, or to their left when they are stacked.
    BattleFrame(const Rect& screen, Vec2 plaqueSize, float consoleHeight, float columnWidth,
                float ordersHeight = 0);

    /// Red's ocean is then the upper one.
    bool stacked = false;
    Rect topRail;
    Rect plaque;
    /// Under the top rail, for a mission's objectives.
    Rect orders;
    Rect console;
    Rect column;
    PerSide<Station> stations;

    PerSide<Rect> boards() const { return {stations.blue.board, stations.red.board}; }
};

/// On its way from one arrangement to another.
BattleFrame blend(const BattleFrame& from, BattleFrame to, float amount);

struct Battle {
    /// With weapons, the boards draw apart to make room for a column of them.
    Battle(const Rect& screen, bool armed, bool withOrders = false);

    BattleFrame frame;
    PerSide<Rect> radios;
    Rect log;
    Rect sight;
    Rect hint;
    Rect supply;
    Rect weapons;
    Rect enemySupply;
};

struct Viewer {
    explicit Viewer(const Rect& screen);

    BattleFrame frame;
    PerSide<Rect> radios;
    Rect commentary;
    Rect transport;
    Rect highlights;
    Rect timeline;
    Rect odds;
    Rect options;
};

struct GameOver {
    /// With honours, it has a console for what the match earned.
    GameOver(const Rect& screen, bool withHonours);

    /// The verdict takes the place of its plaque.
    BattleFrame frame;
    Rect crest;
    /// The plate that holds all the rest.
    Rect plate;
    Rect tallies;
    Rect rematch;
    Rect review;
    Rect menu;
    Rect honours;
};

}  // namespace battleship::layout
