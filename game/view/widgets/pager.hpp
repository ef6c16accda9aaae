#pragma once

#include "game/language/translation.hpp"
#include "game/present/layout/pages.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// Turns the pages of a list. It hides itself when there is only one.
class Pager final : public Widget {
public:
    Pager(const Rect& area, Pages& pages) : Widget(area), pages_(pages) {
        shownWhen([&pages] { return pages.count() > 1; });
    }

    void draw(Canvas& canvas) const override {
        drawKey(canvas, area(), theme::keyPaint(hover.value()));
        drawIcon(canvas, "back", area().at(0, 0.5F) + Vec2{18, 0}, 18, theme::foam);
        drawIcon(canvas, "forward", area().at(1, 0.5F) - Vec2{18, 0}, 18, theme::foam);
        drawInside(canvas, tr("Page {page} of {pages}", pages_.page + 1, pages_.count()),
                   area().inset(32, 0), theme::label.sized(14).centred());
    }

    void dragTo(Vec2 point) override { direction_ = point.x < area().at(0.3F, 0).x ? -1 : 1; }
    void activate() override { pages_.turn(std::exchange(direction_, 1)); }

    bool nudge(int direction) override {
        pages_.turn(direction);
        return true;
    }

private:
    Pages& pages_;
    int direction_ = 1;
};

}  // namespace battleship
