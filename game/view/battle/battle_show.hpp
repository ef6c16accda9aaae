#pragma once

#include <span>
#include <vector>

#include "game/media/speaker.hpp"
#include "game/present/layout/battle_layout.hpp"
#include "game/present/wording/nameplate.hpp"
#include "game/view/battle/battlefield.hpp"
#include "game/view/battle/turn_plaque.hpp"

namespace battleship {

/// A battle's picture and sound: the oceans, and the steel round them. It passes on to the
/// game-over scene, so that the fires keep burning.
class BattleShow {
public:
    BattleShow(const Setup& setup, std::span<const Level> levels, const ShownBattle& shown,
               const Settings& settings, Speaker& speaker);

    const layout::BattleFrame& frame() const { return frame_; }
    void moveTo(const layout::BattleFrame& frame);
    void reword(std::span<const Level> levels);
    const PerSide<Nameplate>& nameplates() const { return nameplates_; }

    /// `shown` already holds the outcome of the `cues`.
    void update(float seconds, float speed, const std::vector<Cue>& cues, const ShownBattle& shown,
                const Aim& aim = {});
    void draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity = 1) const;

    Battlefield field;
    TurnPlaque plaque;

private:
    Speaker& speaker_;
    Setup setup_;
    PerSide<Nameplate> nameplates_;
    layout::BattleFrame frame_ = layout::Battle(stage, false).frame;
};

}  // namespace battleship
