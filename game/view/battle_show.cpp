#include "game/view/battle_show.hpp"

#include "game/view/battle_sounds.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

BattleShow::BattleShow(const Setup& setup, const ShownBattle& shown, const Settings& settings,
                       Speaker& output)
    : speaker(output), field(setup, shown, settings) {}

void BattleShow::update(float seconds, float speed, const std::vector<Cue>& cues,
                        const ShownBattle& shown, const Aim& aim) {
    // With nobody to wait for, an instant match would be a blur of spray and one long roar.
    const bool blurred = speed >= instantSpeed && !aim.personInBattle;
    for (const Cue& cue : cues) {
        if (blurred) continue;
        field.react(cue, shown);
        playSounds(speaker, cue, field);
    }
    if (blurred) field.ceaseFire();
    field.update(seconds, speed, shown, aim);
}

void BattleShow::draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity) const {
    drawTopShade(canvas);
    field.draw(canvas, shown);
    const Canvas::Layer fading(canvas, plaqueOpacity);
    plaque.draw(canvas);
}

}  // namespace battleship
