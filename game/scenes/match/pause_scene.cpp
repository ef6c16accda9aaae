#include <functional>

#include "engine/ai/tell.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/paperwork.hpp"

namespace battleship {
namespace {

constexpr float rowPitch = theme::buttonHeight + theme::gap;

std::string reminderOf(const Setup& setup) {
    const auto& enemy = setup.seats.red.computer;
    const bool tellIsOfUse = enemy && enemy->tell && !setup.seats.blue.computer &&
                             !watersOf(enemy->tell->leaning, *setup.rules, Side::Red).empty();
    return tellIsOfUse ? intelligenceOn(*enemy) + ' ' + turnRulesOf(*setup.rules)
                       : summaryOf(*setup.rules);
}

class PauseScene final : public Scene {
public:
    PauseScene(Context& context, Setup setup, Side side, const std::function<void()>& surrender)
        : Scene(context),
          panel_(Rect::around(stage.centre(), {420, 174 + rowPitch * (surrender ? 5.0F : 4.0F)})),
          setup_(std::move(setup)),
          side_(side),
          surrender_(surrender) {
        addButtons();
    }

    std::string title() const override { return tr("Paused"); }
    bool isOverlay() const override { return true; }

    void reword() override {
        controls_.replace([this] { addButtons(); });
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, panel_, title());
        drawSlip(canvas, panel_.inset(theme::wide, 78).topPart(66), reminderOf(setup_), theme::ink);
        controls_.draw(canvas);
    }

private:
    void addButtons() {
        Rect rows = panel_.inset(theme::wide, 0);
        rows.cutTop(158);
        const auto nextRow = [&] { return rows.cutTop(theme::buttonHeight, theme::gap); };
        addMainButton("resume", nextRow(), {tr("Resume"), "play"}, [this] { back(); });
        addButton("settings", nextRow(), {tr("Settings"), "settings"},
                  [this] { open(settingsScene(context_)); });
        addButton("help", nextRow(), {tr("How to play"), "help"},
                  [this] { open(helpScene(context_)); });
        if (surrender_) addSurrenderButton(nextRow());
        addQuitButton(nextRow());
    }

    void addSurrenderButton(const Rect& area) {
        const std::string consequence =
            joined({setup_.isTask() ? tr("You break off, and the enemy gets away.")
                                    : tr("The {navy} strikes its colours, and {opponent} wins.",
                                         navyName(side_),
                                         seatName(setup_, opponent(side_), context_.config.levels)),
                    costOfGivingUp(setup_)},
                   " ");
        addButton("surrender", area, {tr("Surrender"), "flag"}, [this, consequence] {
            confirm(context_, tr("Surrender?"), consequence, tr("Surrender"), [this] {
                back();
                surrender_();
            });
        });
    }

    void addQuitButton(const Rect& area) {
        const bool saved = context_.tournament ? context_.data.tournament.isSaved()
                                               : context_.data.keeper.matchIsSaved();
        const bool atStake = (surrender_ || context_.tournament) && !saved;
        const auto quit = [this, atStake] {
            if (!atStake) return showMenu(context_);
            confirm(context_, tr("Leave the match?"),
                    tr("It could not be saved, so the battle so far will be lost."), tr("Leave"),
                    [this] { showMenu(context_); });
        };
        addButton("quit", area, {saved ? tr("Save and leave") : tr("Quit to menu"), "back"}, quit);
    }

    Rect panel_;
    Setup setup_;
    Side side_;
    std::function<void()> surrender_;
};

}  // namespace

std::unique_ptr<Scene> pauseScene(Context& context, const Setup& setup, Side side,
                                  const std::function<void()>& surrender) {
    return std::make_unique<PauseScene>(context, setup, side, surrender);
}

}  // namespace battleship
