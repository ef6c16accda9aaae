#include "game/view/analysis/shot_chart.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "game/language/translation.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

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
    const Colour bestColour = theme::mist.faded(0.3F);
    drawGlass(canvas, area());
    std::vector<std::tuple<std::string, Colour, float>> legend{
        {tr("Its chance"), theme::sides.blue, 108},
        {tr("Best on offer"), bestColour, 124},
        {tr("Hit"), theme::fire, 0}};
    Vec2 key = area().at(1, 0) + Vec2{-370, 18};
    if (std::ranges::any_of(debrief_().shots,
                            [](const JudgedShot& judged) { return judged.weapon.has_value(); })) {
        std::get<std::string>(legend.front()) = tr("Plain shot");
        legend.insert(legend.begin(), {tr("Weapon"), theme::good, 92});
        key.x -= 92;
    }
    const std::string title = upperCase(tr("Every shot"));
    const Vec2 titleAt = area().topLeft() + Vec2{theme::pad, 18};
    if (titleAt.x + canvas.widthOf(title, theme::caption) < key.x + 48)
        canvas.text(title, titleAt, theme::caption);
    for (const auto& [name, colour, width] : legend) {
        fillRounded(canvas, Rect::around(key + Vec2{60, 0}, {10, 10}), width > 0 ? 0 : 5, colour);
        drawFitted(canvas, name, key + Vec2{72, 0}, width > 0 ? width - 20 : 56,
                   theme::note.sized(13));
        key.x += width;
    }
    for (const int percent : {0, 50, 100}) {
        const Vec2 level = graph.at(0, 1 - toFloat(percent) / 100);
        drawRule(canvas, level, level + Vec2{graph.width, 0}, theme::foam.faded(0.08F));
        drawFitted(canvas, inPercent(percent), level - Vec2{theme::tight, 0},
                   graph.x - area().x - theme::gap, theme::note.sized(12).aligned(Align::Right));
    }
    const std::vector<JudgedShot>& shots = debrief_().shots;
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
        fillRect(canvas, barOf(shots[place].bestChance()), bestColour);
        fillRect(canvas, barOf(shots[place].chance()),
                 place == selected_ ? theme::brightBrass : colourOf(shots[place]));
        if (shots[place].shot.struck())
            fillDisc(canvas, slot.at(0.5F, 1) + Vec2{0, 10}, std::min(3.5F, slot.width / 2),
                     theme::fire);
    }
}

}  // namespace battleship
