#include "game/present/settings/chosen_setup.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/title_page.hpp"

namespace battleship {
namespace {

constexpr Rect menuColumn = stage.inset(64, 0).leftPart(340);

/// A few words on what there is to continue, if anything.
std::optional<std::string> unfinishedMatches(MatchStore& matches) {
    const auto files = matches.list(MatchStore::Shelf::Unfinished);
    if (files.size() > 1) return trPlural("{count} match", "{count} matches", files.size());
    const auto record = files.empty() ? std::nullopt : matches.open(files.front());
    if (!record) return std::nullopt;
    return joined({pairingOf(record->setup), lengthOf(*record)}, " · ");
}

class MenuScene final : public Scene {
public:
    explicit MenuScene(Context& context) : Scene(context) {
        const auto unfinished = unfinishedMatches(context.data.matches);
        Rect rows = menuColumn;
        rows.cutTop(unfinished ? 270 : 290);
        const auto nextRow = [&](float height) { return rows.cutTop(height, theme::gap); };
        const std::string quickChoices = joined(
            {trConfig(chosenRules(context.config, context.settings, Mode::PlayerVsComputer)->name),
             trConfig(
                 chosenLevel(context.config, context.settings, Mode::PlayerVsComputer, Side::Red)
                     .name)},
            " · ");
        const Button::Face quick{.label = tr("Quick battle"),
                                 .icon = "bolt",
                                 .align = Align::Left,
                                 .detail = quickChoices};
        if (unfinished) {
            addMainButton("continue", nextRow(52),
                          {.label = tr("Continue"),
                           .icon = "play",
                           .align = Align::Left,
                           .detail = *unfinished},
                          [this] { continueMatch(context_); });
            addButton("quick", nextRow(theme::buttonHeight), quick,
                      [this] { startQuickBattle(context_); });
        } else {
            addMainButton("quick", nextRow(52), quick, [this] { startQuickBattle(context_); });
        }
        for (const auto& [mode, icon] : {std::pair{Mode::PlayerVsComputer, "person"},
                                         std::pair{Mode::PlayerVsPlayer, "people"},
                                         std::pair{Mode::ComputerVsComputer, "eye"}}) {
            addButton(
                modeId(mode), nextRow(theme::buttonHeight),
                {.label = modeName(mode), .icon = icon, .align = Align::Left},
                [this, chosen = mode] { context_.stack.reset(matchSetupScene(context_, chosen)); });
        }
        rows.cutTop(theme::gap);
        const auto addSmall = [this](std::string_view id, const Rect& area, std::string label,
                                     std::string_view icon, std::function<void()> action) {
            addButton(id, area, {.label = std::move(label), .icon = icon, .align = Align::Left},
                      std::move(action));
        };
        const Rect upper = nextRow(38);
        const Rect lower = nextRow(38);
        addSmall("replays", upper.column(0, 2, theme::gap), tr("Replays"), "history",
                 [this] { open(matchListScene(context_, MatchStore::Shelf::Replays)); });
        addSmall("service", upper.column(1, 2, theme::gap), tr("Service record"), "star",
                 [this] { open(serviceScene(context_)); });
        addSmall("help", lower.column(0, 2, theme::gap), tr("How to play"), "help",
                 [this] { open(helpScene(context_)); });
        addSmall("settings", lower.column(1, 2, theme::gap), tr("Settings"), "settings",
                 [this] { open(settingsScene(context_)); });
        addSmall("quit", nextRow(38), tr("Quit"), "quit", [this] { context_.stack.clear(); });
        addMuteButton();
    }

    std::string title() const override { return tr("Menu"); }

    void update(float seconds) override {
        Scene::update(seconds);
        time_.advance(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawTitlePage(canvas, menuColumn.x, time_.seconds());
        controls_.draw(canvas);
    }

private:
    void back() override {}

    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> menuScene(Context& context) {
    return std::make_unique<MenuScene>(context);
}

}  // namespace battleship
