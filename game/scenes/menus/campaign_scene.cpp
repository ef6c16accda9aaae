#include <optional>
#include <string>

#include "game/language/translation.hpp"
#include "game/present/layout/campaign_layout.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/campaign/briefing_sheet.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/campaign/theatre_chart.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

class CampaignScene final : public FullScreen {
public:
    CampaignScene(Context& context, const Mission* mission) : FullScreen(context) {
        if (mission == nullptr) mission = progress_.nextIn(campaign_);
        choose(mission != nullptr ? *mission : campaign_.missions.back());
    }

    std::string title() const override { return tr("Campaign"); }
    Mood mood() const override { return Mood::forReading(); }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(),
                 tr("Every Red commander has a tell, a habit in hiding. Read it, and use it."));
        Rect total = page_.heading.rightPart(250);
        drawStar(canvas, total.cutRight(40, 6).centre(), 36, true, {});
        drawInside(canvas,
                   tr("{held} of {most}", progress_.starsIn(campaign_), mostStarsIn(campaign_)),
                   total, theme::label.sized(22).in(theme::brightBrass).aligned(Align::Right));
        drawTheatreChart(canvas, layout_.chart, campaign_, progress_);
        briefing_->draw(canvas, layout_.sheet);
        controls_.draw(canvas);
    }

private:
    void back() override { showMenu(context_); }

    void layOut() override {
        layout_ = {page_.screen, theatreChartAspect};
        int number = 0;
        for (const Mission& mission : campaign_.missions) {
            controls_.add<MissionPin>(
                "mission-" + mission.id(), placeOn(layout_.chart, mission.at),
                MissionPin::Face{++number, trConfig(mission.rules->name),
                                 progress_.isOpen(mission, campaign_), progress_.starsIn(mission)},
                [this, &mission] { return chosen_ == &mission; },
                [this, &mission] { choose(mission); });
        }
        addBackButton();
        start_ = &addMainButton("start", page_.footer.rightPart(280), {"", "forward"},
                                [this] { start(); })
                      .changing([this](Button::Face& face) {
                          face.label = saved_ ? tr("Resume") : tr("Deploy fleet");
                      })
                      .enabledWhen([this] { return progress_.isOpen(*chosen_, campaign_); });
        addMuteButton();
    }

    void choose(const Mission& mission) {
        chosen_ = &mission;
        briefing_.emplace(context_.config, mission, progress_);
        saved_ = context_.data.matches.saveOfMission(mission.id());
        if (start_ != nullptr && start_->enabled()) controls_.focus(start_);
    }

    void start() {
        if (!saved_) return startMission(context_, *chosen_);
        playOrTell(context_, context_.data.keeper.resume(*saved_));
        choose(*chosen_);
    }

    const Campaign& campaign_ = context_.config.campaign;
    CampaignProgress progress_ = context_.data.profile.service().campaign;
    layout::ChartAndSheet layout_{stage, theatreChartAspect};
    const Mission* chosen_ = nullptr;
    std::optional<BriefingSheet> briefing_;
    std::optional<SavedMatch> saved_;
    Widget* start_ = nullptr;
};

}  // namespace

std::unique_ptr<Scene> campaignScene(Context& context, const Mission* mission) {
    return std::make_unique<CampaignScene>(context, mission);
}

}  // namespace battleship
