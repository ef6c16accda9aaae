#pragma once

#include <vector>

#include "game/scenes/context.hpp"
#include "game/view/battle_hud.hpp"
#include "game/view/battlefield.hpp"

namespace battleship {

/// A battle's picture and sound. It passes on to the game-over scene, so that the fires keep
/// burning.
struct BattleShow {
    BattleShow(Context& context, const Setup& setup, const ShownBattle& shown);

    /// `shown` already holds the outcome of the `cues`.
    void update(float seconds, float speed, const std::vector<Cue>& cues, const ShownBattle& shown,
                const Aim& aim = {});
    void draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity = 1) const;

    Speaker& speaker;
    Battlefield field;
    TurnPlaque plaque;
};

}  // namespace battleship
