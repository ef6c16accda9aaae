#pragma once

#include <vector>

#include "game/media/speaker.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/battle/battle_sounds.hpp"
#include "game/view/battle/battlefield.hpp"
#include "game/view/battle/fleet_panels.hpp"
#include "game/view/battle/turn_plaque.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

/// A battle's picture and sound. It passes on to the game-over scene, so that the fires keep
/// burning.
struct BattleShow {
    BattleShow(const Setup& setup, const ShownBattle& shown, const Settings& settings,
               Speaker& output)
        : speaker(output),
          field(setup, shown, settings,
                setup.rules->hasWeapons() ? layout::armedBattle.boards : layout::battle.boards),
          match(setup) {}

    /// `shown` already holds the outcome of the `cues`.
    void update(float seconds, float speed, const std::vector<Cue>& cues, const ShownBattle& shown,
                const Aim& aim = {}) {
        for (const Cue& cue : cues) field.react(cue, shown);
        playSounds(speaker, cues, field);
        field.update(seconds, speed, shown, aim);
    }

    void draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity = 1) const {
        drawTopShade(canvas);
        const Viewpoint viewpoint(match);
        {
            const Canvas::Layer shaken(canvas, 1, field.tremor());
            field.drawOceans(canvas, shown);
            for (const Side side : bothSides) {
                drawFrame(canvas, field.board(side), field.lookOf(side, shown));
                const bool unranked = seedCostsRank(match) && viewpoint.commands(side);
                drawFleetHeader(canvas, layout::fleetHeaderOver(field.slots()[side]), side,
                                joined({commanderName(match, side),
                                        unranked ? tr("Chosen seed, no rank") : ""}));
                drawFleetList(canvas, layout::fleetListUnder(field.slots()[side]),
                              shown.oceans[side], viewpoint.commands(opponent(side)));
            }
            field.drawSights(canvas, shown);
        }
        const Canvas::Layer fading(canvas, plaqueOpacity);
        plaque.draw(canvas);
    }

    Speaker& speaker;
    Battlefield field;
    Setup match;
    TurnPlaque plaque;
};

}  // namespace battleship
