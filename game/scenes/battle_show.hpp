#pragma once

#include <vector>

#include "game/present/battle_driver.hpp"
#include "game/scenes/context.hpp"
#include "game/view/battle_hud.hpp"
#include "game/view/battlefield.hpp"

namespace battleship {

/// A battle with its picture and its sound. It passes from the battle scene to the game-over
/// scene, so that the fires keep burning.
struct BattleShow {
    BattleShow(Context& context, Duel duel);

    std::vector<Cue> update(float seconds, float speed, const Aim& aim = {}, bool held = false);
    /// The boards, and the plaque, radio and log at `hudOpacity`.
    void draw(Canvas& canvas, float hudOpacity = 1) const;

    const Setup& setup() const { return driver.duel().setup(); }
    const ShownBattle& shown() const { return driver.shown(); }

    Speaker& speaker;
    const Settings& settings;
    BattleDriver driver;
    Battlefield field;
    RadioPanel radio;
    TurnPlaque plaque;
};

}  // namespace battleship
