#include "game/scenes/battle_show.hpp"

#include "game/present/layout.hpp"
#include "game/view/battle_sounds.hpp"
#include "game/view/chrome.hpp"

namespace battleship {

BattleShow::BattleShow(Context& context, Duel duel)
    : speaker(context.speaker),
      settings(context.settings),
      driver(std::move(duel), context.config.messages, context.worker,
             [&context](const Duel& moved) { context.logbook.keep(moved); }),
      field(setup(), shown(), context.settings) {}

std::vector<Cue> BattleShow::update(float seconds, float speed, const Aim& aim, bool held) {
    std::vector<Cue> cues = driver.update(seconds, speed, held);
    const bool tooFastToHear = speed >= instantSpeed && setup().mode() == Mode::ComputerVsComputer;
    for (const Cue& cue : cues) {
        field.react(cue, shown());
        if (!tooFastToHear) playSounds(speaker, cue, field);
    }
    field.update(seconds, speed, shown(), aim);
    radio.update(seconds, shown().radio);
    return cues;
}

void BattleShow::draw(Canvas& canvas, float hudOpacity) const {
    drawTopShade(canvas);
    field.draw(canvas, shown());
    const Canvas::Layer hud(canvas, hudOpacity);
    radio.draw(canvas, layout::radio);
    drawLog(canvas, layout::log, shown().log, settings.notation);
    plaque.draw(canvas);
}

}  // namespace battleship
