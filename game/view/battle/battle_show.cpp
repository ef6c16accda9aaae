#include "game/view/battle/battle_show.hpp"

#include "game/view/battle/battle_sounds.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

BattleShow::BattleShow(const Setup& setup, const ShownBattle& shown, const Settings& settings,
                       Speaker& output)
    : speaker(output), field(setup, shown, settings) {}

void BattleShow::update(float seconds, float speed, const std::vector<Cue>& cues,
                        const ShownBattle& shown, const Aim& aim) {
    for (const Cue& cue : cues) {
        field.react(cue, shown);
        playSounds(speaker, cue, field);
    }
    field.update(seconds, speed, shown, aim);
}

void BattleShow::draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity) const {
    drawTopShade(canvas);
    field.draw(canvas, shown);
    const Canvas::Layer fading(canvas, plaqueOpacity);
    plaque.draw(canvas);
}

}  // namespace battleship
