#pragma once

#include <string>

#include "engine/rules/notation.hpp"
#include "game/media/canvas.hpp"
#include "game/present/easing.hpp"
#include "game/present/shown_battle.hpp"

namespace battleship {

/// The plaque at the top that says whose turn it is, and points to the board under fire.
class TurnPlaque {
public:
    struct Content {
        std::string headline;
        std::string advice;
        Colour colour;
        Side shooter = Side::Blue;
    };

    void update(float seconds, Content content);
    void draw(Canvas& canvas) const;

private:
    Content content_;
    Colour colour_;
    Fade arrival_{0.2F};
    float time_ = 0;
};

/// Each side's latest remark, typed out as it comes in.
class RadioPanel {
public:
    void update(float seconds, const PerSide<std::string>& messages);
    void draw(Canvas& canvas, const Rect& area) const;

private:
    PerSide<std::string> messages_;
    PerSide<float> ages_{};
};

/// The latest shots, newest first.
void drawLog(Canvas& canvas, const Rect& area, const std::vector<LogEntry>& log, Notation notation);

}  // namespace battleship
