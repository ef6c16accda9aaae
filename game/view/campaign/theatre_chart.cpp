#include "game/view/campaign/theatre_chart.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr float pinSize = 48;
/// Locked, open, won, and won with every star.
constexpr Sheet pinFaces{{"theatre/pins"}, 4, 1};

int pinFrameOf(const MissionPin::Face& face) {
    if (!face.open) return 0;
    if (!face.stars[0]) return 1;
    return face.stars.all() ? 3 : 2;
}

/// It bows a little, as a hand would draw it, and stops short of both pins.
void drawRoute(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness) {
    const Vec2 bow = (to - from).perpendicular() * 0.12F;
    const float length = (to - from).length();
    const auto along = [&](float distance) {
        const float share = distance / length;
        return mix(from, to, share) + bow * (4 * share * (1 - share));
    };
    constexpr float pitch = 11;
    const int dashes = static_cast<int>((length - pinSize) / pitch);
    for (int dash = 0; dash <= dashes && length > pinSize; ++dash) {
        const float start = pinSize / 2 + pitch * toFloat(dash);
        strokeLine(canvas, along(start), along(start + 0.6F * pitch), colour, thickness);
    }
}

}  // namespace

Vec2 placeOn(const Rect& chart, ChartPoint point) {
    return chart.at(toFloat(point.x), toFloat(point.y));
}

void drawTheatreChart(Canvas& canvas, const Rect& chart, const Campaign& campaign,
                      const CampaignProgress& progress) {
    drawHalo(canvas, chart, 0, 14, theme::black.faded(0.55F));
    const bool small = chart.width * canvas.viewport().pixelsPerUnit() <= 900;
    drawSprite(canvas, {{small ? "theatre/chart-small" : "theatre/chart"}},
               {chart.centre(), chart.size()});
    for (const Chapter& chapter : campaign.chapters)
        drawFitted(
            canvas, upperCase(trConfig(chapter.name)), placeOn(chart, chapter.at),
            0.27F * chart.width,
            {Font::Title, chart.width / 56, theme::inks.blue.faded(0.85F), Align::Centre, 0.14F});
    for (std::size_t place = 1; place < campaign.missions.size(); ++place) {
        const Mission& mission = campaign.missions[place];
        const Vec2 to = placeOn(chart, mission.at);
        const auto earlier = std::span(campaign.missions).first(place);
        const auto nearest = std::ranges::min_element(earlier, {}, [&](const Mission& each) {
            return (placeOn(chart, each.at) - to).length();
        });
        Colour pencil = progress.hasWon(mission) ? theme::inks.blue : theme::redPencil;
        const bool open = progress.isOpen(mission, campaign);
        if (!open) pencil = theme::ink.faded(0.25F);
        drawRoute(canvas, placeOn(chart, nearest->at), to, pencil, open ? 3 : 2);
    }
}

MissionPin::MissionPin(Vec2 at, Face face, Condition isChosen, std::function<void()> choose)
    : Widget(Rect::around(at, {pinSize, pinSize})),
      face_(std::move(face)),
      isChosen_(std::move(isChosen)),
      choose_(std::move(choose)) {}

void MissionPin::update(float seconds) {
    chosen_.follow(isChosen_(), seconds);
}

void MissionPin::draw(Canvas& canvas) const {
    const Vec2 centre = area().centre();
    const float size = (face_.open ? pinSize : 0.75F * pinSize) * (1 + 0.12F * hover.value());
    const float ring = size * mix(2, 1.6F, chosen_.value());
    drawPencil(canvas, PencilMark::Ring, Rect::around(centre, {ring * 1.1F, ring}),
               theme::redPencil.faded(chosen_.value()));
    drawSprite(canvas, pinFaces, {.at = centre, .size = {size, size}, .frame = pinFrameOf(face_)});
    if (!face_.open) return drawIcon(canvas, "lock", centre, 15, theme::foam);
    canvas.text(std::to_string(face_.number), centre,
                theme::label.sized(17).in(theme::white).centred());

    const TextStyle style = theme::label.sized(13).in(theme::ink).centred();
    const float width = std::min(canvas.widthOf(face_.name, style) + 12, 132.0F);
    const bool twoLines = !fits(canvas, face_.name, width - 6, style);
    Rect label = Rect::around(centre, {std::max(width, 60.0F), 0}).moved({0, 0.52F * pinSize});
    label.height = twoLines ? 52 : 36;
    fillRounded(canvas, label.moved({1, 1.5F}), 2, theme::ink.faded(0.3F));
    fillRounded(canvas, label, 2, theme::foam);
    drawStars(canvas, Rect::around(label.cutBottom(19).centre(), {48, 15}), face_.stars,
              theme::faintInk);
    drawInside(canvas, face_.name, label.inset(3, 0), style);
}

}  // namespace battleship
