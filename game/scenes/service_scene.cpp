#include "game/scenes/service_scene.hpp"

#include "game/view/paint/chrome.hpp"
#include "game/view/panels/service_panels.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {

ServiceScene::ServiceScene(Context& context)
    : Scene(context),
      service_(context.logbook.profile().service()),
      pages_{postingsOnAPage, service_.postings.size()} {
    controls_.focus(&addButton({48, 648, 160, 48}, {"Back", "back"}, [this] { back(); }));
    controls_.add<Pager>(Rect{864, 648, 240, 48}, pages_);
    addMuteButton();
}

void ServiceScene::draw(Canvas& canvas) const {
    drawScreenTitle(canvas, title(), "Your battles against the computer.");
    drawRank(canvas, {48, 96, 320, 536}, service_.rank);
    drawRecentForm(canvas, {384, 96, 720, 188}, service_.recent);
    drawPostings(
        canvas, {384, 300, 720, 332},
        std::span(service_.postings).subspan(pages_.first(), pages_.end() - pages_.first()));
    controls_.draw(canvas);
}

}  // namespace battleship
