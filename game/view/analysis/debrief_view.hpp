#pragma once

#include "engine/analysis/debrief.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/view/ocean/ocean_view.hpp"

namespace battleship {

/// One side's scores, and one of its shots on the board as it stood.
class DebriefView {
public:
    DebriefView(const Record& record, const Settings& settings, const layout::Debrief& layout)
        : record_(record), settings_(settings), layout_(layout) {}

    /// `debrief` must outlive the view.
    void update(float seconds, const Debrief& debrief, std::size_t place);
    void draw(Canvas& canvas) const;
    void tagCellUnder(Canvas& canvas, Vec2 pointer) const;
    BoardLayout board() const { return {record_.setup.rules->grid, layout_.board}; }

private:
    void drawBoard(Canvas& canvas) const;
    void drawScores(Canvas& canvas) const;
    void drawShot(Canvas& canvas) const;

    const Record& record_;
    const Settings& settings_;
    const layout::Debrief& layout_;
    const Debrief* debrief_ = nullptr;
    /// Null for a side that never fired.
    const JudgedShot* judged_ = nullptr;
    std::optional<ShownOcean> ocean_;
    std::optional<OceanView> oceanView_;
    AnimationClock time_;
};

}  // namespace battleship
