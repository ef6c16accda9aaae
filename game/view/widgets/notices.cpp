#include "game/view/widgets/notices.hpp"

#include <algorithm>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostWaiting = 3;

float readingSeconds(const std::string& text) {
    return std::min(9.0F, 2.5F + toFloat(text.size()) * 0.04F);
}

}  // namespace

void Notices::post(const std::string& text) {
    if (waiting_.size() < mostWaiting && std::ranges::count(waiting_, text) == 0)
        waiting_.push_back(text);
}

void Notices::update(float seconds) {
    if (waiting_.empty()) return;
    age_ += seconds;
    if (age_ < readingSeconds(waiting_.front())) return;
    waiting_.pop_front();
    age_ = 0;
}

void Notices::draw(Canvas& canvas) const {
    if (waiting_.empty()) return;
    const std::string& text = waiting_.front();
    const float lifetime = readingSeconds(text);
    const float presence = easeOut(progress(age_, 0, theme::slowFade)) *
                           (1 - progress(age_, lifetime - theme::slowFade, lifetime));
    const Canvas::Layer layer(canvas, presence, {0, -12 * (1 - presence)});

    const TextStyle style = theme::printed;
    const float width = std::min(900.0F, canvas.widthOf(text, style) + 2);
    const float height = lineHeight(style) *
                         toFloat(std::min<std::size_t>(4, wrap(canvas, text, width, style).size()));
    const Rect plate{stage.centre().x - width / 2 - 32, canvas.viewport().bounds().y + 10,
                     width + 64, height + theme::wide};
    drawHalo(canvas, plate, 0, 16, theme::black.faded(0.4F));
    drawPaper(canvas, plate, theme::manila);
    drawIcon(canvas, "radio", plate.at(0, 0.5F) + Vec2{24, 0}, 20, theme::ink);
    drawParagraph(canvas, text, {plate.x + 48, plate.y + 12, width, height}, style);
}

}  // namespace battleship
