#include "game/view/widgets/pager.hpp"

#include "game/language/translation.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

Pager::Pager(const Rect& area, Pages& pages) : Widget(area), pages_(pages) {
    shownWhen([&pages] { return pages.count() > 1; });
}

bool Pager::nudge(int direction) {
    pages_.turn(direction);
    return true;
}

void Pager::draw(Canvas& canvas) const {
    fillRounded(canvas, area(), theme::corner,
                mix(theme::slate, theme::sides.blue, 0.2F * hover.value()), theme::navy);
    strokeRounded(canvas, area(), theme::corner, theme::foam.faded(0.2F + 0.4F * hover.value()));
    drawIcon(canvas, "back", area().at(0, 0.5F) + Vec2{18, 0}, 18, theme::foam);
    drawIcon(canvas, "forward", area().at(1, 0.5F) - Vec2{18, 0}, 18, theme::foam);
    drawInside(canvas, tr("Page {page} of {pages}", pages_.page + 1, pages_.count()),
               area().inset(32, 0), theme::label.sized(14).centred());
}

}  // namespace battleship
