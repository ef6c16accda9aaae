#include "game/view/battle/log_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/language/translation.hpp"
#include "game/present/playback/spectacle.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/ocean/markers.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawOutcomeMarker(Canvas& canvas, Vec2 at, Outcome outcome) {
    if (outcome == Outcome::Miss) drawMissMarker(canvas, at, 28);
    if (outcome == Outcome::Hit) drawHitMarker(canvas, at, 16);
    if (outcome == Outcome::Sunk) drawSunkMarker(canvas, at, 34);
}

}  // namespace

void drawLog(Canvas& canvas, const Rect& area, const ShownBattle& shown, Notation notation) {
    constexpr int rows = 3;
    const std::vector<LogEntry>& log = shown.log;
    drawPanel(canvas, area);
    const Rect inside = area.inset(12, 5);
    if (log.empty()) drawInside(canvas, tr("No shots fired yet."), inside, theme::note.centred());
    for (int back = 0; back < rows && back < std::ssize(log); ++back) {
        const std::size_t number = log.size() - back;
        const LogEntry& entry = log[number - 1];
        const Side shooter = entry.shooter;
        const std::vector<Shot>& shots = entry.answer.shots;
        const Rect row = inside.row(back, rows);
        const Vec2 start = row.at(0, 0.5F);
        const Canvas::Layer layer(canvas, back == 0 ? 1 : 0.78F);
        const TextStyle figures = theme::figures.sized(13);
        canvas.text(std::to_string(number), start + Vec2{26, 0},
                    figures.in(theme::mist).aligned(Align::Right));
        canvas.text(callSign(shooter), start + Vec2{42, 0}, figures.in(theme::sides[shooter]));
        std::string words = outcomeOf(entry.answer, notation);
        if (entry.weapon) {
            const Weapon& weapon = *shown.rules().findWeapon(shooter, entry.weapon->weapon);
            canvas.text(cellName(entry.weapon->at, notation), start + Vec2{86, 0}, figures);
            drawIcon(canvas, pictureOf(spectacleOf(weapon, shown.rules(), shooter)),
                     start + Vec2{146, 0}, 18, theme::brightBrass);
            words = tr("{weapon}: {outcome}", trConfig(weapon.name), words);
        } else {
            canvas.text(shots.size() > 1 ? fmt::format("x{}", shots.size())
                                         : cellName(shots.front().cell, notation),
                        start + Vec2{86, 0}, figures);
            drawOutcomeMarker(canvas, start + Vec2{146, 0},
                              std::ranges::max_element(shots, {}, &Shot::outcome)->outcome);
        }
        const bool found = entry.answer.hits() > 0 || entry.answer.echo == Echo::Contact;
        drawFitted(canvas, words, start + Vec2{162, 0}, row.width - 162,
                   theme::note.in(found ? theme::brightBrass : theme::foam));
    }
}

}  // namespace battleship
