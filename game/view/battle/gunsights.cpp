#include "game/view/battle/gunsights.hpp"

#include <algorithm>
#include <string>

#include "engine/session/viewpoint.hpp"
#include "game/view/battle/weapon_preview.hpp"
#include "game/view/ocean/markers.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

Gunsights::Gunsights(const Setup& setup) {
    const Grid grid = setup.rules->grid;
    for (const Side side : bothSides) {
        const bool person = Viewpoint(setup).commands(side);
        reticles_[side] = {person ? theme::brightBrass : theme::sides[side], !person,
                           middleOf(Cell{grid.width / 2, grid.height / 2})};
    }
}

void Gunsights::react(const Cue& cue) {
    if (std::holds_alternative<cue::Spend>(cue)) laid_.clear();
    if (const auto* impact = std::get_if<cue::Impact>(&cue)) std::erase(laid_, impact->shot.cell);
    if (const auto* launch = std::get_if<cue::Launch>(&cue);
        launch != nullptr && launch->spectacle == Spectacle::Gun &&
        std::ranges::count(laid_, launch->cell) == 0)
        laid_.push_back(launch->cell);
    if (const auto* aim = std::get_if<cue::Aim>(&cue)) {
        reticles_[aim->shooter].goal = middleOf(aim->cell);
        reticles_[aim->shooter].glideSeconds = aim->seconds;
        laid_.push_back(aim->cell);
    }
}

void Gunsights::update(float seconds, float speed, Side turn, const Aim& aim) {
    aim_ = aim;
    for (const Side side : bothSides) {
        Reticle& reticle = reticles_[side];
        const bool steered = turn == side && aim.cursor;
        if (steered) {
            reticle.goal = middleOf(*aim.cursor);
            if (reticle.presence.linear() == 0) reticle.at = reticle.goal;
        }
        reticle.at = mix(reticle.at, reticle.goal,
                         steered ? closingShare(seconds, 0.08F)
                                 : closingShare(seconds * speed, reticle.glideSeconds));
        const bool computerAims = turn == side && reticle.automatic && !laid_.empty();
        reticle.presence.follow(steered || computerAims, seconds);
    }
}

void Gunsights::draw(Canvas& canvas, const PerSide<BoardLayout>& boards, const ShownBattle& shown,
                     float time) const {
    const BoardLayout& target = boards[opponent(shown.turn)];
    const Observation& seen = shown.oceans[opponent(shown.turn)].seen;
    if (aim_.weapon)
        drawWeaponPreview(canvas, target, seen, *aim_.weapon, theme::brightBrass, time);
    if (aim_.hint) drawHint(canvas, target.areaOf(*aim_.hint), time);
    drawMarks(canvas, target, reticles_[shown.turn]);
    for (const Side side : bothSides) {
        const Reticle& reticle = reticles_[side];
        if (reticle.presence.linear() == 0) continue;
        const BoardLayout& waters = boards[opponent(side)];
        const bool spent = aim_.cursor && !aim_.weapon &&
                           !shown.oceans[opponent(side)].seen.open().contains(*aim_.cursor);
        const Colour colour = spent ? theme::white.faded(0.55F) : reticle.colour;
        drawReticle(canvas, waters.toStage(reticle.at), waters.cellSize(),
                    colour.faded(reticle.presence.value()));
    }
}

void Gunsights::drawMarks(Canvas& canvas, const BoardLayout& target, const Reticle& reticle) const {
    const float size = target.cellSize();
    for (std::size_t index = 0; index < aim_.marked.size(); ++index) {
        const Vec2 at = target.areaOf(aim_.marked[index]).centre();
        // A numbered paper counter, ringed in grease pencil.
        fillDisc(canvas, at + Vec2{0.03F, 0.05F} * size, size * 0.36F, theme::abyss.faded(0.6F));
        fillDisc(canvas, at, size * 0.34F, theme::paper);
        drawPencil(canvas, PencilMark::Ring, Rect::around(at, Vec2{size, size} * 0.8F),
                   theme::inks.red);
        canvas.text(std::to_string(index + 1), at,
                    theme::figures.sized(size * 0.38F).in(theme::ink).centred());
    }
    for (const Cell cell : laid_) {
        const Vec2 at = middleOf(cell);
        const bool stillGliding = reticle.presence.linear() > 0 && reticle.goal == at;
        if (!stillGliding)
            drawReticle(canvas, target.toStage(at), size, reticle.colour.faded(0.8F));
    }
}

}  // namespace battleship
