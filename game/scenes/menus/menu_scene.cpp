#include <functional>
#include <vector>

#include "game/language/translation.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/menu_notes.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/career/rank_plate.hpp"
#include "game/view/menus/title_page.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/fittings.hpp"

namespace battleship {
namespace {

class MenuScene final : public FullScreen {
public:
    using FullScreen::FullScreen;

    std::string title() const override { return tr("Menu"); }

    void reword() override {
        unfinished_ = unfinishedMatches(context_.data, context_.config);
        FullScreen::reword();
    }

    void update(float seconds) override {
        Scene::update(seconds);
        time_.advance(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawTitlePage(canvas, layout_, time_.seconds());
        drawPanel(canvas, layout_.choices);
        drawScrews(canvas, layout_.choices.inset(10));
        drawRail(canvas, page_.bottomRail);
        controls_.draw(canvas);
    }

private:
    void back() override {}

    struct Choice {
        std::string_view id;
        Button::Face face;
        std::function<void()> action;
        std::string tip{};
    };

    std::vector<Choice> choices() {
        std::vector<Choice> all{
            {"quick",
             {.label = tr("Quick battle"),
              .icon = "bolt",
              .detail = quickChoices(context_.config, context_.settings)},
             [this] { startQuickBattle(context_); },
             summaryOf(*quickRules(context_.config, context_.settings))},
            {"battle",
             {.label = tr("New battle"),
              .icon = "crosshair",
              .detail = tr("Play, watch, or hold a tournament")},
             [this] { context_.stack.reset(matchSetupScene(context_, Mode::PlayerVsComputer)); }},
            {"daily",
             {.label = tr("Daily hunt"),
              .icon = "calendar",
              .detail = huntStanding(service_.hunts, context_.today())},
             [this] { context_.stack.reset(dailyHuntScene(context_)); }},
            {"friend",
             {.label = tr("Play a friend"), .icon = "people", .detail = tr("On another machine")},
             [this] { context_.stack.reset(joinScene(context_)); }}};
        if (const Campaign& campaign = context_.config.campaign; !campaign.missions.empty())
            all.insert(all.begin() + 2,
                       {"campaign",
                        {.label = tr("Campaign"),
                         .icon = "chart",
                         .detail = campaignStanding(campaign, service_.campaign)},
                        [this] { context_.stack.reset(campaignScene(context_)); }});
        if (unfinished_)
            all.insert(all.begin(),
                       {"continue",
                        {.label = tr("Continue"), .icon = "play", .detail = *unfinished_},
                        [this] { continueMatch(context_); }});
        return all;
    }

    void layOut() override {
        std::vector<Choice> all = choices();
        const int count = static_cast<int>(all.size());
        layout_ = {page_.screen, count};
        for (int index = 0; index < count; ++index) {
            auto& [id, face, action, tip] = all[index];
            const Rect row = layout_.choices.inset(22, 18).row(index, count, 8);
            face.align = Align::Left;
            if (index == 0) {
                addMainButton(id, row, face, action).withTip(tip);
            } else {
                addButton(id, row, face, action).withTip(tip);
            }
        }
        addRail();
    }

    void addRail() {
        Rect rail = page_.footer.rightPart(page_.footer.right() - page_.back.x);
        controls_.add<RankPlate>("service", rail.cutLeft(340), service_.rank(),
                                 [this] { open(serviceScene(context_)); });
        constexpr float labelledWidth = 170;
        Rect keys = rail.rightPart(3 * labelledWidth + 2 * rail.height + 4 * theme::gap);
        const auto nextKey = [&] { return keys.cutLeft(keys.height, theme::gap); };
        addButton("replays", keys.cutLeft(labelledWidth, theme::gap), {tr("Replays"), "history"},
                  [this] { open(matchListScene(context_, MatchStore::Shelf::Replays)); });
        addButton("help", keys.cutLeft(labelledWidth, theme::gap), {tr("How to play"), "help"},
                  [this] { open(helpScene(context_)); });
        addButton("settings", keys.cutLeft(labelledWidth, theme::gap), {tr("Settings"), "settings"},
                  [this] { open(settingsScene(context_)); });
        addMuteButton(nextKey());
        addButton("quit", nextKey(), {"", "quit"}, [this] {
            context_.stack.clear();
        }).withTip(tr("Quit"));
    }

    std::optional<std::string> unfinished_ = unfinishedMatches(context_.data, context_.config);
    ServiceRecord service_ = context_.data.profile.service();
    layout::Title layout_{stage, 0};
    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> menuScene(Context& context) {
    return std::make_unique<MenuScene>(context);
}

}  // namespace battleship
