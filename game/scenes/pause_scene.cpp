#include "game/scenes/pause_scene.hpp"

#include <fmt/format.h>

#include "game/present/wording.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/help_scene.hpp"
#include "game/scenes/settings_scene.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr float rowPitch = theme::buttonHeight + theme::gap;

}  // namespace

PauseScene::PauseScene(Context& context, const Setup& setup, Side side,
                       const std::function<void()>& surrender)
    : Scene(context),
      panel_(Rect::around(stage.centre(), {380, 148 + rowPitch * (surrender ? 5.0F : 4.0F)})),
      rules_(summaryOf(*setup.rules)) {
    Rect row{panel_.x + theme::wide, panel_.y + 132, panel_.width - 2 * theme::wide,
             theme::buttonHeight};
    const auto nextRow = [&] { return row = row.moved({0, rowPitch}); };
    addMainButton(row, {"Resume", "play"}, [this] { back(); });
    addButton(nextRow(), {"Settings", "settings"}, [this] { open<SettingsScene>(); });
    addButton(nextRow(), {"How to play", "help"}, [this] { open<HelpScene>(); });
    if (surrender) {
        const std::string consequence =
            fmt::format("The {} strikes its colours, and {} wins.{}", navyName(side),
                        commanderName(setup, opponent(side)),
                        setup.mode() == Mode::PlayerVsComputer ? " It counts as a defeat." : "");
        addButton(nextRow(), {"Surrender", "flag"}, [this, consequence, surrender] {
            confirm(context_, "Surrender?", consequence, "Surrender", [this, surrender] {
                back();
                surrender();
            });
        });
    }
    const bool saved = context.logbook.matchIsSaved();
    addButton(nextRow(), {saved ? "Save and quit" : "Quit to menu", "quit"},
              [this, atStake = surrender && !saved] {
                  if (atStake) {
                      confirm(context_, "Leave the match?",
                              "It could not be saved, so the battle so far will be lost.", "Leave",
                              [this] { showMenu(context_); });
                  } else {
                      showMenu(context_);
                  }
              });
}

void PauseScene::draw(Canvas& canvas) const {
    drawDialog(canvas, panel_, title());
    drawCentredParagraph(
        canvas, rules_, {panel_.x + theme::wide, panel_.y + 76, panel_.width - 2 * theme::wide, 44},
        theme::note.centred());
    controls_.draw(canvas);
}

}  // namespace battleship
