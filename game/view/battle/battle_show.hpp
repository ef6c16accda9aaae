#pragma once

#include <vector>

#include "game/media/speaker.hpp"
#include "game/view/battle/battle_sounds.hpp"
#include "game/view/battle/battlefield.hpp"
#include "game/view/battle/turn_plaque.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

/// A battle's picture and sound. It passes on to the game-over scene, so that the fires keep
/// burning.
struct BattleShow {
    BattleShow(const Setup& setup, const ShownBattle& shown, const Settings& settings,
               Speaker& output)
        : speaker(output), field(setup, shown, settings) {}

    /// `shown` already holds the outcome of the `cues`.
    void update(float seconds, float speed, const std::vector<Cue>& cues, const ShownBattle& shown,
                const Aim& aim = {}) {
        for (const Cue& cue : cues) field.react(cue, shown);
        playSounds(speaker, cues, field);
        field.update(seconds, speed, shown, aim);
    }

    void draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity = 1) const {
        drawTopShade(canvas);
        field.draw(canvas, shown);
        const Canvas::Layer fading(canvas, plaqueOpacity);
        plaque.draw(canvas);
    }

    Speaker& speaker;
    Battlefield field;
    TurnPlaque plaque;
};

}  // namespace battleship
