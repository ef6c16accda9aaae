#include "game/present/layout/pages.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/career/medal_case.hpp"
#include "game/view/career/service_panels.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"
#include "game/view/widgets/selector.hpp"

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
        drawPage(canvas, page_, title(),
                 showsMedals_ ? tr("Feats of shooting count only in a full battle, and not in a "
                                   "mission or a hunt.")
                              : tr("Your career against the computer."));
        if (showsMedals_) {
            drawMedalCase(canvas, layout::centred(page_.body, {1500, 1400}), service_);
        } else {
            drawSheets(canvas);
        }
        controls_.draw(canvas);
    }

private:
    void drawSheets(Canvas& canvas) const {
        const bool tall = layout::isTall(page_.screen);
        Rect body = layout::centred(page_.body, {1400, 1400});
        drawRank(canvas, tall ? body.cutTop(body.height * 0.34F, 12) : body.cutLeft(340, 12),
                 service_.merit);
        const float band = body.height * 0.23F;
        drawDistinctions(canvas, body.cutTop(band, 12), service_, context_.config.campaign);
        drawRecentForm(canvas, body.cutTop(band, 12), service_.recent);
        drawOpponents(
            canvas, body,
            std::span(service_.opponents).subspan(pages_.first(), pages_.end() - pages_.first()),
            context_.config);
    }

    void layOut() override {
        controls_.focus(&addBackButton());
        const std::vector<std::pair<std::string, bool>> tabs{{tr("Record"), false},
                                                             {tr("Medals"), true}};
        controls_.add<Selector>("tabs", page_.heading.rightPart(360).inset(0, 4), showsMedals_,
                                tabs);
        controls_.add<Pager>("pages", page_.pager, pages_).shownWhen([this] {
            return !showsMedals_ && pages_.count() > 1;
        });
        addMuteButton();
    }

    ServiceRecord service_;
    Pages pages_;
    bool showsMedals_ = false;
};

}  // namespace

std::unique_ptr<Scene> serviceScene(Context& context) {
    return std::make_unique<ServiceScene>(context);
}

}  // namespace battleship
