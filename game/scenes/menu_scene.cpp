#include "game/scenes/menu_scene.hpp"

#include <fmt/format.h>

#include "game/present/choices.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/briefing_scene.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/help_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/scenes/service_scene.hpp"
#include "game/scenes/settings_scene.hpp"
#include "game/scenes/shelf_scene.hpp"
#include "game/view/ocean/convoy.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr float left = 64;
constexpr float menuWidth = 340;

/// A few words on what there is to continue, if anything.
std::optional<std::string> unfinishedMatches(Logbook& logbook) {
    const auto files = logbook.list(Logbook::Shelf::Unfinished);
    if (files.size() > 1) return fmt::format("{} matches", files.size());
    const auto record = files.empty() ? std::nullopt : logbook.open(files.front());
    if (!record) return std::nullopt;
    return fmt::format("{} · {}", pairingOf(record->setup),
                       counted(static_cast<int>(record->turns.size()), "turn"));
}

}  // namespace

MenuScene::MenuScene(Context& context) : Scene(context) {
    const auto unfinished = unfinishedMatches(context.logbook);
    Rect row{left, unfinished ? 262.0F : 282.0F, menuWidth, 0};
    const auto nextRow = [&](float height) {
        return row = {left, row.bottom() + theme::gap, menuWidth, height};
    };
    const std::string quickChoices = fmt::format(
        "{} · {}", chosenRules(context.config, context.settings, Mode::PlayerVsComputer)->name,
        chosenLevel(context.config, context.settings, Mode::PlayerVsComputer, Side::Red).name);
    const Button::Face quick{
        .label = "Quick battle", .icon = "bolt", .align = Align::Left, .detail = quickChoices};
    if (unfinished) {
        addMainButton(
            nextRow(52),
            {.label = "Continue", .icon = "play", .align = Align::Left, .detail = *unfinished},
            [this] { continueMatch(context_); });
        addButton(nextRow(theme::buttonHeight), quick, [this] { startQuickBattle(context_); });
    } else {
        addMainButton(nextRow(52), quick, [this] { startQuickBattle(context_); });
    }
    for (const auto& [mode, icon] :
         {std::pair{Mode::PlayerVsComputer, "person"}, std::pair{Mode::PlayerVsPlayer, "people"},
          std::pair{Mode::ComputerVsComputer, "eye"}}) {
        addButton(nextRow(theme::buttonHeight),
                  {.label = std::string(modeName(mode)), .icon = icon, .align = Align::Left},
                  [this, chosen = mode] {
                      context_.stack.reset(std::make_unique<BriefingScene>(context_, chosen));
                  });
    }
    row.y += theme::gap;
    const auto addSmall = [this](const Rect& pair, int column, std::string label,
                                 std::string_view icon, std::function<void()> action) {
        addButton(pair.column(column, 2, theme::gap),
                  {.label = std::move(label), .icon = icon, .align = Align::Left},
                  std::move(action));
    };
    addSmall(nextRow(38), 0, "Replays", "history",
             [this] { open<ShelfScene>(Logbook::Shelf::Replays); });
    addSmall(row, 1, "Service record", "star", [this] { open<ServiceScene>(); });
    addSmall(nextRow(38), 0, "How to play", "help", [this] { open<HelpScene>(); });
    addSmall(row, 1, "Settings", "settings", [this] { open<SettingsScene>(); });
    addButton(nextRow(38), {.label = "Quit", .icon = "quit", .align = Align::Left},
              [this] { context_.stack.clear(); });
    addMuteButton();
}

void MenuScene::update(float seconds) {
    Scene::update(seconds);
    time_.advance(seconds);
}

void MenuScene::draw(Canvas& canvas) const {
    drawConvoy(canvas, time_.seconds());
    const Rect window = canvas.viewport().bounds();
    const Colour shade = theme::abyss.faded(0.66F);
    fillRect(canvas, {window.x, window.y, 200 - window.x, window.height}, shade);
    fillAcross(canvas, {200, window.y, 560, window.height}, shade, shade.faded(0));

    canvas.text("PACIFIC THEATRE  ·  1942", {left + 2, 84},
                {Font::Strong, 14, theme::brass, Align::Left, 0.3F});
    drawOnSea(canvas, "BATTLESHIP", {left - 4, 144}, 640, theme::display);
    fillAcross(canvas, {left, 194, 540, 2}, theme::brass, theme::brass.faded(0));
    drawOnSea(canvas, storyFirstLine, {left, 220}, 600, theme::body);
    drawOnSea(canvas, storySecondLine, {left, 244}, 600, theme::body);
    controls_.draw(canvas);
}

}  // namespace battleship
