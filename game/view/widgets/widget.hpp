#pragma once

#include <functional>
#include <string>
#include <utility>

#include "game/media/canvas.hpp"
#include "game/media/speaker.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

/// Something that can be clicked, or reached and worked with the keyboard.
class Widget {
public:
    using Condition = std::function<bool()>;

    explicit Widget(const Rect& area) : area_(area) {}
    virtual ~Widget() = default;

    Widget& enabledWhen(Condition condition) {
        enabled_ = std::move(condition);
        return *this;
    }
    Widget& shownWhen(Condition condition) {
        shown_ = std::move(condition);
        return *this;
    }
    Widget& withTip(std::string tip) {
        tip_ = std::move(tip);
        return *this;
    }

    const Rect& area() const { return area_; }
    const std::string& tip() const { return tip_; }
    bool shown() const { return !shown_ || shown_(); }
    bool enabled() const { return shown() && (!enabled_ || enabled_()); }

    virtual void draw(Canvas& canvas) const = 0;
    /// A click, or Enter.
    virtual void activate() {}
    virtual Sound sound() const { return Sound::Click; }
    /// The pointer is held down at `point`, having been pressed on this widget.
    virtual void dragTo(Vec2 /*point*/) {}
    /// Left (-1) or right (1). True if the widget has a use for those keys.
    virtual bool nudge(int /*direction*/) { return false; }
    virtual void update(float /*seconds*/) {}

    /// Tells it from the other widgets of its scene, in any language.
    std::string id;
    Fade hover{theme::quickFade};
    Fade press{theme::quickFade / 2};
    Fade focus{theme::quickFade};

private:
    Rect area_;
    std::string tip_;
    Condition enabled_;
    Condition shown_;
};

}  // namespace battleship
