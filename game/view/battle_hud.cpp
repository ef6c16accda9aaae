#include "game/view/battle_hud.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "game/present/layout.hpp"
#include "game/present/wording.hpp"
#include "game/view/chrome.hpp"
#include "game/view/markers.hpp"
#include "game/view/shapes.hpp"
#include "game/view/sprites.hpp"
#include "game/view/text.hpp"
#include "game/view/theme.hpp"

namespace battleship {

void TurnPlaque::update(float seconds, Content content) {
    if (content.headline != content_.headline) arrival_.restart();
    colour_ = content_.headline.empty() ? content.colour
                                        : mix(colour_, content.colour, closingShare(seconds, 0.2F));
    content_ = std::move(content);
    arrival_.follow(true, seconds);
    time_ += seconds;
}

void TurnPlaque::draw(Canvas& canvas) const {
    const Rect& area = layout::turnPlaque;
    fillRounded(canvas, area, theme::corner, mix(theme::navy, colour_, 0.2F), theme::navy);
    strokeRounded(canvas, area, theme::corner, colour_.faded(0.85F));

    drawFitted(canvas, content_.advice, area.centre() + Vec2{0, 14}, area.width - 20,
               theme::note.sized(13).in(theme::foam).centred());
    const float forward = content_.shooter == Side::Blue ? 1.0F : -1.0F;
    const Canvas::Layer layer(canvas, mix(0.3F, 1, arrival_.value()),
                              {-10 * forward * (1 - arrival_.value()), 0});
    drawFitted(canvas, content_.headline, area.centre() + Vec2{0, -9}, area.width - 90,
               theme::heading.sized(22).in(colour_).centred());
    for (int index = 0; index < 3; ++index) {
        const Vec2 tip =
            area.centre() + Vec2{forward * (area.width / 2 - 30 + 8 * toFloat(index)), -9};
        const float pulse = 0.6F + 0.4F * std::sin(time_ * 4 - toFloat(index));
        strokePath(canvas,
                   std::array{tip + Vec2{-6 * forward, -7}, tip, tip + Vec2{-6 * forward, 7}},
                   colour_.faded(pulse), 2);
    }
}

void RadioPanel::update(float seconds, const PerSide<std::string>& messages) {
    for (const Side side : bothSides)
        ages_[side] = messages[side] == messages_[side] ? ages_[side] + seconds : 0;
    messages_ = messages;
}

void RadioPanel::draw(Canvas& canvas, const Rect& area) const {
    drawPanel(canvas, area);
    for (const Side side : bothSides) {
        const Rect row = area.inset(12, theme::gap).row(side == Side::Blue ? 0 : 1, 2);
        const Rect words{row.x + 62, row.y, row.width - 62, row.height};
        const float freshness = messages_[side].empty() ? 0 : 1 - progress(ages_[side], 2, 4);
        drawIcon(canvas, "radio", row.at(0, 0.5F) + Vec2{9, 0}, 18,
                 theme::sides[side].faded(mix(0.5F, 1, freshness)));
        canvas.text(callSign(side), row.at(0, 0.5F) + Vec2{25, 0},
                    theme::figures.sized(13).in(theme::sides[side]));
        if (messages_[side].empty()) {
            drawInside(canvas, "Standing by.", words, theme::note);
            continue;
        }
        const float arrival = easeOut(progress(ages_[side], 0, 0.25F));
        const Canvas::Layer layer(canvas, mix(0.2F, 1, arrival), {10 * (1 - arrival), 0});
        drawInside(canvas, messages_[side], words,
                   theme::note.in(mix(theme::mist, theme::white, freshness)));
    }
}

void drawLog(Canvas& canvas, const Rect& area, const std::vector<LogEntry>& log,
             Notation notation) {
    constexpr int rows = 3;
    drawPanel(canvas, area);
    const Rect inside = area.inset(12, 5);
    if (log.empty()) drawInside(canvas, "No shots fired yet.", inside, theme::note.centred());
    for (int back = 0; back < rows && back < std::ssize(log); ++back) {
        const std::size_t number = log.size() - back;
        const auto& [shooter, shots] = log[number - 1];
        const Shot& shot =
            *std::max_element(shots.begin(), shots.end(),
                              [](const Shot& a, const Shot& b) { return a.outcome < b.outcome; });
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
