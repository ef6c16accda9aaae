#include "game/view/battle/battle_show.hpp"

#include "game/view/battle/battle_sounds.hpp"
#include "game/view/battle/fleet_panels.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {

BattleShow::BattleShow(const Setup& setup, std::span<const Level> levels, const ShownBattle& shown,
                       const Settings& settings, Speaker& speaker)
    : field(setup, shown, settings, {stage, stage}),
      speaker_(speaker),
      setup_(setup),
      nameplates_(nameplatesOf(levels, setup)) {}

void BattleShow::moveTo(const layout::BattleFrame& frame) {
    frame_ = frame;
    field.moveTo(frame.boards());
}

void BattleShow::reword(std::span<const Level> levels) {
    nameplates_ = nameplatesOf(levels, setup_);
}

void BattleShow::update(float seconds, float speed, const std::vector<Cue>& cues,
                        const ShownBattle& shown, const Aim& aim) {
    for (const Cue& cue : cues) field.react(cue, shown);
    playSounds(speaker_, cues, field);
    field.update(seconds, speed, shown, aim);
}

void BattleShow::draw(Canvas& canvas, const ShownBattle& shown, float plaqueOpacity) const {
    const Viewpoint viewpoint(setup_);
    {
        const Canvas::Layer shaken(canvas, 1, field.tremor());
        field.drawOceans(canvas, shown);
        for (const Side side : bothSides) {
            const layout::Station station =
                frame_.stations[side].closedUpTo(field.board(side).frame());
            for (const Rect& raised : {field.board(side).frame(), station.plate})
                drawHalo(canvas, raised, theme::corner, 14, theme::black.faded(0.5F));
            drawSteel(canvas, station.plate, frame_.stacked ? theme::steel : theme::hazeGrey);
            drawFleetList(canvas, station.fleetList, shown.oceans[side],
                          viewpoint.commands(opponent(side)));
            drawFrame(canvas, field.board(side), field.lookOf(side, shown));
        }
        field.drawSights(canvas, shown);
    }
    drawRail(canvas, frame_.topRail);
    drawRail(canvas, frame_.console);
    for (const Side side : bothSides)
        drawFleetHeader(canvas, frame_.stations[side].header, side, nameplates_[side],
                        side == Side::Red && !frame_.stacked ? Align::Right : Align::Left);
    const Canvas::Layer fading(canvas, plaqueOpacity);
    plaque.draw(canvas, frame_.plaque, frame_.stacked);
}

}  // namespace battleship
