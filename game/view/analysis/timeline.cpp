#include "game/view/analysis/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

std::size_t forecastsMade(const Timeline::State& state) {
    return std::distance(state.forecasts.begin(), state.forecasts.upper_bound(state.position));
}

void drawSwingMark(Canvas& canvas, Vec2 at, Colour colour) {
    drawIcon(canvas, "bolt", at, 19, theme::glass);
    drawIcon(canvas, "bolt", at, 15, colour);
}

/// Returns how far to the right it has come.
float drawLegend(Canvas& canvas, Vec2 at) {
    const TextStyle style = theme::note.sized(13);
    drawIcon(canvas, "wreck", at, 17, theme::mist);
    canvas.text(tr("Sinks a ship"), at + Vec2{13, 0}, style);
    at.x += canvas.widthOf(tr("Sinks a ship"), style) + 36;
    drawSwingMark(canvas, at, theme::brightBrass);
    canvas.text(tr("Turning point"), at + Vec2{11, 0}, style);
    return at.x + 11 + canvas.widthOf(tr("Turning point"), style);
}

}  // namespace

Timeline::Timeline(const Rect& area, std::function<State()> state,
                   std::function<void(std::size_t)> seek)
    : Widget(area), state_(std::move(state)), seek_(std::move(seek)) {}

Rect Timeline::plot() const {
    return {area().x + 100, area().y + 32, area().width - 116, area().height - 44};
}

Vec2 Timeline::pointAt(std::size_t turns, double chance) const {
    return plot().at(std::min(1.0F, toFloat(turns) / span_), 1 - toFloat(chance));
}

void Timeline::dragTo(Vec2 point) {
    seek_(
        static_cast<std::size_t>(std::lround(progress(point.x, plot().x, plot().right()) * span_)));
}

bool Timeline::nudge(int direction) {
    const std::size_t position = state_().position;
    seek_(direction > 0 ? position + 1 : position - std::min<std::size_t>(position, 1));
    return true;
}

void Timeline::update(float seconds) {
    const State state = state_();
    const float wanted = state.whole ? std::max(1.0F, toFloat(state.length))
                                     : std::max(60.0F, toFloat(state.length) + 10);
    span_ = mix(span_, wanted, closingShare(seconds, 0.4F));
    behindFor_ = forecastsMade(state) < state.position ? behindFor_ + seconds : 0;
}

void Timeline::drawCurve(Canvas& canvas, const State& state) const {
    std::vector<Vec2> points;
    for (const auto& [turns, chance] : state.forecasts) {
        if (turns <= state.length) points.push_back(pointAt(turns, chance));
    }
    const float level = plot().centre().y;
    const auto tinted = [&](Vec2 point) {
        return Vertex{point,
                      (point.y < level ? theme::sides.blue : theme::sides.red)
                          .faded(0.15F + 0.6F * std::abs(point.y - level) / (plot().height / 2))};
    };
    std::vector<Vertex> triangles;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vertex from = tinted(points[index - 1]);
        const Vertex to = tinted(points[index]);
        addQuad(triangles, {from,
                            to,
                            {{to.at.x, level}, to.colour.faded(0.2F)},
                            {{from.at.x, level}, from.colour.faded(0.2F)}});
    }
    canvas.fill(triangles, {}, Blend::Normal);
    if (points.size() > 1) strokePath(canvas, points, theme::foam, 1.5F);
}

/// Each side's sinkings run along its own edge, and a turning point sits between them.
void Timeline::drawHighlights(Canvas& canvas, const State& state) const {
    for (const Highlight& highlight : state.highlights) {
        const std::size_t after = highlight.turn + 1;
        if (after > state.length) return;
        const bool isBlue = highlight.side == Side::Blue;
        if (highlight.sinks) {
            const Vec2 edge = pointAt(after, isBlue ? 1 : 0);
            drawRule(canvas, edge, pointAt(after, 0.5), theme::sides[highlight.side].faded(0.35F));
            fillDisc(canvas, edge, 9, theme::glass);
            drawIcon(canvas, "wreck", edge, 17, theme::sides[highlight.side]);
        }
        if (highlight.swings) drawSwingMark(canvas, pointAt(after, 0.5), theme::brightBrass);
    }
}

void Timeline::drawHeading(Canvas& canvas, const State& state) const {
    const std::string caption = upperCase(tr("Chance of winning"));
    const Vec2 corner = area().topLeft() + Vec2{theme::pad, 13};
    canvas.text(caption, corner, theme::caption);
    const float legendEnd =
        drawLegend(canvas, corner + Vec2{canvas.widthOf(caption, theme::caption) + 28, 0});
    const std::string aside =
        behindFor_ > 0.5F
            ? tr("Graph {share}% worked out.", forecastsMade(state) * 100 / (state.position + 1))
            : tr("Drag to go back or forward.");
    const std::string turn = state.whole
                                 ? tr("Move {move} of {moves}.", state.position, state.length)
                                 : tr("Move {move}.", state.position);
    const TextStyle style = theme::note.sized(13).aligned(Align::Right);
    const Vec2 end{area().right() - theme::pad, corner.y};
    const bool roomy = canvas.widthOf(turn + ' ' + aside, style) < end.x - legendEnd - theme::pad;
    canvas.text(roomy ? turn + ' ' + aside : turn, end, style);
}

/// The handle, and each side's chance there.
void Timeline::drawPosition(Canvas& canvas, const State& state) const {
    const Rect graph = plot();
    const auto after = state.forecasts.upper_bound(state.position);
    const double chance = after == state.forecasts.begin() ? 0.5 : std::prev(after)->second;
    // A figure from further back than the last turn or two would mislead.
    const bool current =
        after != state.forecasts.begin() && std::prev(after)->first + 2 >= state.position;
    const auto figure = [&](double share) { return current ? percentage(share) : "…"; };
    const Vec2 now = pointAt(state.position, chance);
    drawRule(canvas, {now.x, graph.y}, {now.x, graph.bottom()}, theme::brass, 2);
    fillDisc(canvas, now, 5 + 2 * hover.value(), theme::brightBrass);
    drawFitted(canvas, tr("Blue {chance}", figure(chance)),
               {area().x + theme::pad - 4, graph.y + 12}, 82,
               theme::label.sized(14).in(theme::sides.blue));
    drawFitted(canvas, tr("Red {chance}", figure(1 - chance)),
               {area().x + theme::pad - 4, graph.bottom() - 12}, 82,
               theme::label.sized(14).in(theme::sides.red));
}

void Timeline::draw(Canvas& canvas) const {
    const State state = state_();
    const Rect graph = plot();
    drawGlass(canvas, area());
    drawHeading(canvas, state);
    fillRect(canvas, graph, theme::foam.faded(0.04F + 0.03F * hover.value()));
    drawRule(canvas, graph.at(0, 0.5F), graph.at(1, 0.5F), theme::hairline);
    drawCurve(canvas, state);
    drawHighlights(canvas, state);
    drawPosition(canvas, state);
}

}  // namespace battleship
