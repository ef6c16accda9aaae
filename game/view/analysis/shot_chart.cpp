#include "game/view/analysis/shot_chart.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr Colour bestChanceColour = theme::mist.faded(0.3F);

/// The legend, and the title if that leaves room for it.
void drawChartHeading(Canvas& canvas, const Rect& area, bool withWeapons) {
    constexpr float weaponEntryWidth = 92;
    Vec2 at = area.at(1, 0) + Vec2{-370, 18};
    if (withWeapons) at.x -= weaponEntryWidth;
    const std::string title = upperCase(tr("Every shot"));
    const Vec2 titleAt = area.topLeft() + Vec2{theme::pad, 18};
    if (titleAt.x + canvas.widthOf(title, theme::caption) < at.x + 48)
        canvas.text(title, titleAt, theme::caption);

    const auto drawEntry = [&](const std::string& name, Colour colour, float width, float radius) {
        fillRounded(canvas, Rect::around(at + Vec2{60, 0}, {10, 10}), radius, colour);
        drawFitted(canvas, name, at + Vec2{72, 0}, width - 20, theme::note.sized(13));
        at.x += width;
    };
    if (withWeapons) drawEntry(tr("Weapon"), theme::good, weaponEntryWidth, 0);
    drawEntry(withWeapons ? tr("Plain shot") : tr("Its chance"), theme::sides.blue, 108, 0);
    drawEntry(tr("Best on offer"), bestChanceColour, 124, 0);
    drawEntry(tr("Hit"), theme::fire, 76, 5);
}

}  // namespace

void ShotChart::select(int place) {
    selected_ = std::max(0, std::min(place, static_cast<int>(debrief_().shots.size()) - 1));
}

void ShotChart::dragTo(Vec2 point) {
    select(static_cast<int>(progress(point.x, plot().x, plot().right()) * toFloat(slots())));
}

bool ShotChart::nudge(int direction) {
    select(static_cast<int>(selected_) + direction);
    return true;
}

void ShotChart::draw(Canvas& canvas) const {
    const Rect graph = plot();
    drawGlass(canvas, area());
    const std::vector<JudgedShot>& shots = debrief_().shots;
    drawChartHeading(canvas, area(), std::ranges::any_of(shots, [](const JudgedShot& judged) {
                         return judged.weapon.has_value();
                     }));
    for (const int percent : {0, 50, 100}) {
        const Vec2 level = graph.at(0, 1 - toFloat(percent) / 100);
        drawRule(canvas, level, level + Vec2{graph.width, 0}, theme::foam.faded(0.08F));
        drawFitted(canvas, inPercent(percent), level - Vec2{theme::tight, 0},
                   graph.x - area().x - theme::gap, theme::note.sized(12).aligned(Align::Right));
    }
    const auto colourOf = [](const JudgedShot& judged) {
        return judged.weapon ? theme::good : theme::sides.blue;
    };
    for (std::size_t place = 0; place < shots.size(); ++place) {
        const Rect slot = graph.column(static_cast<int>(place), slots());
        const auto barOf = [&](double chance) {
            return Rect{slot.x + slot.width * 0.12F, slot.at(0, 1 - toFloat(chance)).y,
                        slot.width * 0.76F, slot.height * toFloat(chance)};
        };
        if (place == selected_) fillRect(canvas, slot.inset(0, -4), theme::brass.faded(0.25F));
        fillRect(canvas, barOf(shots[place].bestChance()), bestChanceColour);
        fillRect(canvas, barOf(shots[place].chance()),
                 place == selected_ ? theme::brightBrass : colourOf(shots[place]));
        if (shots[place].shot.struck())
            fillDisc(canvas, slot.at(0.5F, 1) + Vec2{0, 10}, std::min(3.5F, slot.width / 2),
                     theme::fire);
    }
}

}  // namespace battleship
