#include "game/present/layout/pages.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/service_panels.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

class ServiceScene final : public Scene {
public:
    explicit ServiceScene(Context& context)
        : Scene(context),
          service_(context.data.profile.service()),
          pages_{opponentsOnAPage, service_.opponents.size()} {
        controls_.focus(&addBackButton());
        controls_.add<Pager>("pages", layout::page.pager, pages_);
        addMuteButton();
    }

    std::string title() const override { return tr("Service record"); }
    Mood mood() const override { return Mood::forReading(); }

    void draw(Canvas& canvas) const override {
        drawScreenTitle(canvas, title(), tr("Your battles against the computer."));
        Rect body = layout::page.body;
        drawRank(canvas, body.cutLeft(320, theme::pad), service_.rank);
        drawRecentForm(canvas, body.cutTop(188, theme::pad), service_.recent);
        drawOpponents(
            canvas, body,
            std::span(service_.opponents).subspan(pages_.first(), pages_.end() - pages_.first()));
        controls_.draw(canvas);
    }

private:
    ServiceRecord service_;
    Pages pages_;
};

}  // namespace

std::unique_ptr<Scene> serviceScene(Context& context) {
    return std::make_unique<ServiceScene>(context);
}

}  // namespace battleship
