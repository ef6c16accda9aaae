#include "game/scenes/menus/service_scene.hpp"

#include "game/present/layout/screen_layout.hpp"
#include "game/view/menus/service_panels.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {

ServiceScene::ServiceScene(Context& context)
    : Scene(context),
      service_(context.data.profile.service()),
      pages_{opponentsOnAPage, service_.opponents.size()} {
    controls_.focus(&addBackButton());
    controls_.add<Pager>("pages", layout::page.pager, pages_);
    addMuteButton();
}

void ServiceScene::draw(Canvas& canvas) const {
    drawScreenTitle(canvas, title(), tr("Your battles against the computer."));
    Rect body = layout::page.body;
    drawRank(canvas, body.cutLeft(320, theme::pad), service_.rank);
    drawRecentForm(canvas, body.cutTop(188, theme::pad), service_.recent);
    drawOpponents(
        canvas, body,
        std::span(service_.opponents).subspan(pages_.first(), pages_.end() - pages_.first()));
    controls_.draw(canvas);
}

}  // namespace battleship
