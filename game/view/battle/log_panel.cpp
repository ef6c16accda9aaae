#include "game/view/battle/log_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/ocean/markers.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawLog(Canvas& canvas, const Rect& area, const std::vector<LogEntry>& log,
             Notation notation) {
    constexpr int rows = 3;
    drawPanel(canvas, area);
    const Rect inside = area.inset(12, 5);
    if (log.empty()) drawInside(canvas, tr("No shots fired yet."), inside, theme::note.centred());
    for (int back = 0; back < rows && back < std::ssize(log); ++back) {
        const std::size_t number = log.size() - back;
        const auto& [shooter, shots] = log[number - 1];
        const Shot& shot = *std::ranges::max_element(
            shots, [](const Shot& a, const Shot& b) { return a.outcome < b.outcome; });
        const bool salvo = shots.size() > 1;
        const Rect row = inside.row(back, rows);
        const Vec2 start = row.at(0, 0.5F);
        const Canvas::Layer layer(canvas, back == 0 ? 1 : 0.78F);
        const TextStyle figures = theme::figures.sized(13);
        canvas.text(std::to_string(number), start + Vec2{26, 0},
                    figures.in(theme::mist).aligned(Align::Right));
        canvas.text(callSign(shooter), start + Vec2{42, 0}, figures.in(theme::sides[shooter]));
        canvas.text(salvo ? fmt::format("x{}", shots.size()) : cellName(shot.cell, notation),
                    start + Vec2{86, 0}, figures);
        const Vec2 marker = start + Vec2{146, 0};
        if (shot.outcome == Outcome::Miss) drawMissMarker(canvas, marker, 28);
        if (shot.outcome == Outcome::Hit) drawHitMarker(canvas, marker, 16);
        if (shot.outcome == Outcome::Sunk) drawSunkMarker(canvas, marker, 34);
        drawFitted(canvas, turnOutcome(shots, notation), start + Vec2{162, 0}, row.width - 162,
                   theme::note.in(shot.struck() ? theme::brightBrass : theme::foam));
    }
}

}  // namespace battleship
