#include "game/present/layout/pages.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/service_panels.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

class ServiceScene final : public FullScreen {
public:
    explicit ServiceScene(Context& context)
        : FullScreen(context),
          service_(context.data.profile.service()),
          pages_{opponentsOnAPage, service_.opponents.size()} {}

    std::string title() const override { return tr("Service record"); }
    Mood mood() const override { return Mood::forReading(); }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(), tr("Your battles against the computer."));
        const bool tall = layout::isTall(page_.screen);
        Rect body = layout::centred(page_.body.inset(0, 6), {1400, 1400});
        drawRank(
            canvas,
            tall ? body.cutTop(body.height * 0.36F, theme::pad) : body.cutLeft(340, theme::pad),
            service_.rank);
        drawRecentForm(canvas, body.cutTop(body.height * 0.33F, theme::pad), service_.recent);
        drawOpponents(
            canvas, body,
            std::span(service_.opponents).subspan(pages_.first(), pages_.end() - pages_.first()));
        controls_.draw(canvas);
    }

private:
    void layOut() override {
        controls_.focus(&addBackButton());
        controls_.add<Pager>("pages", page_.pager, pages_);
        addMuteButton();
    }

    ServiceRecord service_;
    Pages pages_;
};

}  // namespace

std::unique_ptr<Scene> serviceScene(Context& context) {
    return std::make_unique<ServiceScene>(context);
}

}  // namespace battleship
