#include "game/view/widgets/controls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

constexpr float tipDelaySeconds = 0.45F;

float distanceBetween(float lowA, float highA, float lowB, float highB) {
    return std::max({0.0F, lowA - highB, lowB - highA});
}

}  // namespace

void Controls::replace(const std::function<void()>& addAll) {
    const std::string focusedId = focused_ != nullptr ? focused_->id : "";
    hovered_ = pressed_ = focused_ = nullptr;
    widgets_.clear();
    addAll();
    for (const auto& widget : widgets_) {
        if (widget->id == focusedId && widget->shown()) focused_ = widget.get();
    }
    // A face that changes is brought up to date before it is drawn, even under a dialog.
    update(0);
}

bool Controls::handle(const Input& input) {
    keyboardInUse_ = !input.fromPointer();
    return input.fromPointer() ? handlePointer(input) : handleKey(input);
}

bool Controls::handlePointer(const Input& input) {
    Widget* const under = widgetAt(input.at);
    if (hovered_ != under) {
        hovered_ = under;
        lingered_ = 0;
        if (under != nullptr && under->enabled() && pressed_ == nullptr)
            speaker_.play(Sound::Hover, 0);
    }
    if (keys_ == Keys::AfterTab) focused_ = nullptr;
    if (input.is(Input::Kind::Press) && under != nullptr) {
        pressed_ = under->enabled() ? under : nullptr;
        if (pressed_ == nullptr) return true;
        // A tip has done its job once the widget is used, and would only hide the result.
        lingered_ = std::numeric_limits<float>::lowest();
        pressed_->dragTo(input.at);
        return true;
    }
    if (pressed_ == nullptr) return false;
    if (input.is(Input::Kind::Move)) pressed_->dragTo(input.at);
    if (input.is(Input::Kind::Release)) {
        const bool clicked = pressed_ == under;
        pressed_ = nullptr;
        if (clicked) activate(*under);
    }
    return true;
}

bool Controls::handleKey(const Input& input) {
    if (focused_ != nullptr && !focused_->enabled()) focused_ = nullptr;
    if (input.is(Key::Tab) || input.is(Key::BackTab)) {
        moveFocus(nextInOrder(input.is(Key::Tab) ? 1 : -1));
        return true;
    }
    if (input.confirms() && focused_ != nullptr) {
        activate(*focused_);
        return true;
    }
    const Vec2 arrow = input.arrow();
    if (arrow.x != 0 && focused_ != nullptr && focused_->nudge(static_cast<int>(arrow.x))) {
        speaker_.play(Sound::Click, 0);
        return true;
    }
    if (keys_ == Keys::AfterTab) {
        if (arrow != Vec2{} || (input.is(Input::Kind::Character) && !input.is(' ')))
            focused_ = nullptr;
        return false;
    }
    if (arrow == Vec2{}) return false;
    Widget* const next = focused_ == nullptr ? nextInOrder(1) : nearestTowards(arrow);
    if (next != nullptr) moveFocus(next);
    return true;
}

void Controls::activate(Widget& widget) {
    if (!widget.enabled()) return;
    speaker_.play(widget.sound(), 0);
    widget.activate();
}

void Controls::moveFocus(Widget* widget) {
    focused_ = widget;
    lingered_ = 0;
    speaker_.play(Sound::Hover, 0);
}

Widget* Controls::widgetAt(Vec2 point) const {
    // A later widget is drawn over an earlier one.
    const auto topmost = std::find_if(widgets_.rbegin(), widgets_.rend(), [&](const auto& widget) {
        return widget->shown() && widget->area().contains(point);
    });
    return topmost == widgets_.rend() ? nullptr : topmost->get();
}

Widget* Controls::nextInOrder(int step) const {
    std::vector<Widget*> stops;
    for (const auto& widget : widgets_) {
        if (widget->enabled()) stops.push_back(widget.get());
    }
    // The board is a stop on the way round as well.
    if (keys_ == Keys::AfterTab || focused_ == nullptr) stops.push_back(nullptr);
    const auto here = std::ranges::find(stops, focused_) - stops.begin();
    return stops[(here + step + std::ssize(stops)) % std::ssize(stops)];
}

Widget* Controls::nearestTowards(Vec2 direction) const {
    const Rect& from = focused_->area();
    Widget* nearest = nullptr;
    float lowestCost = std::numeric_limits<float>::max();
    for (const auto& widget : widgets_) {
        const Rect& to = widget->area();
        const Vec2 gap{distanceBetween(from.x, from.right(), to.x, to.right()),
                       distanceBetween(from.y, from.bottom(), to.y, to.bottom())};
        const Vec2 offset = to.centre() - from.centre();
        const float ahead = std::abs(gap.dot(direction));
        if (!widget->enabled() || offset.dot(direction) <= 0 || ahead == 0) continue;
        const float cost =
            ahead + 2 * std::abs(gap.dot(direction.perpendicular())) + 0.05F * offset.length();
        if (cost < lowestCost) {
            lowestCost = cost;
            nearest = widget.get();
        }
    }
    return nearest;
}

void Controls::update(float seconds) {
    lingered_ += seconds;
    for (const auto& widget : widgets_) {
        const bool focused = keyboardInUse_ && widget.get() == focused_ && widget->enabled();
        const bool hovered = !keyboardInUse_ && widget.get() == hovered_ && widget->enabled();
        widget->hover.follow(hovered || focused, seconds);
        widget->press.follow(hovered && widget.get() == pressed_, seconds);
        widget->focus.follow(focused, seconds);
        widget->update(seconds);
    }
}

void Controls::draw(Canvas& canvas) const {
    for (const auto& widget : widgets_) {
        if (!widget->shown()) continue;
        widget->draw(canvas);
        if (widget->focus.linear() > 0) {
            strokeRounded(canvas, widget->area().inset(-3), theme::corner + 2,
                          theme::foam.faded(widget->focus.value()), 2);
        }
    }
    drawTip(canvas);
}

void Controls::drawTip(Canvas& canvas) const {
    const Widget* const widget = keyboardInUse_ ? focused_ : hovered_;
    if (widget == nullptr || !widget->shown() || widget->tip().empty() || pressed_ != nullptr)
        return;
    const Canvas::Layer layer(
        canvas, progress(lingered_, tipDelaySeconds, tipDelaySeconds + theme::quickFade));
    const Rect& area = widget->area();
    const bool atTop = area.y < canvas.viewport().bounds().y + 80;
    drawTag(canvas, widget->tip(), {area.centre().x, atTop ? area.bottom() + 20 : area.y - 20},
            theme::foam);
}

}  // namespace battleship
