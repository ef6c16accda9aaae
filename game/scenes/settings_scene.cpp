#include "game/scenes/settings_scene.hpp"

#include <utility>

#include "game/present/wording.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/selector.hpp"
#include "game/view/widgets/slider.hpp"

namespace battleship {
namespace {

constexpr Rect settingsPanel = Rect::around(stage.centre(), {680, 648});
constexpr float settingLabelWidth = 200;

constexpr Rect settingRow(std::size_t index) {
    return {settingsPanel.x + 32, settingsPanel.y + 84 + 48 * toFloat(index),
            settingsPanel.width - 64, 38};
}

}  // namespace

Rect SettingsScene::addRow(std::string label) {
    const Rect row = settingRow(labels_.size());
    labels_.push_back(std::move(label));
    return {row.x + settingLabelWidth, row.y, row.width - settingLabelWidth, row.height};
}

template <typename T>
Widget& SettingsScene::addSelector(std::string label, T& value,
                                   const std::vector<std::pair<std::string, T>>& alternatives) {
    return controls_.add<Selector>(addRow(std::move(label)), value, alternatives);
}

SettingsScene::SettingsScene(Context& context)
    : Scene(context),
      gamesStudied_(static_cast<int>(context.logbook.profile().habits().encounters.size())) {
    Settings& settings = context.settings;
    addSelector("Sound", settings.muted, {{"On", false}, {"Muted", true}});
    controls_.add<Slider>(addRow("Master volume"), settings.masterVolume);
    controls_.add<Slider>(addRow("Music"), settings.musicVolume);
    controls_.add<Slider>(addRow("Effects and sea"), settings.effectsVolume);
    addSelector("Animation speed", settings.speed,
                {{"0.5×", 0.5F}, {"1×", 1}, {"2×", 2}, {"4×", 4}, {"Instant", instantSpeed}});
    addSelector("Motion", settings.reducedMotion, {{"Full", false}, {"No shake or flash", true}});
    addSelector("Display", settings.fullscreen, {{"Window", false}, {"Fullscreen (F11)", true}});
    addSelector("Sea quality", settings.quality,
                {{"Automatic", Quality::Automatic},
                 {"High", Quality::High},
                 {"Medium", Quality::Medium},
                 {"Low", Quality::Low}});
    addSelector("Coordinates", settings.notation,
                {{"Letters (D4)", Notation::Letters}, {"Numbers (x y)", Notation::Numbers}});
    addEraseButton();
    addMainButton(
        Rect::around({stage.centre().x, settingsPanel.bottom() - 46}, {240, theme::buttonHeight}),
        {"Done", "check"}, [this] { back(); });
}

void SettingsScene::addEraseButton() {
    const auto erase = [this] {
        context_.logbook.profile().forgetHabits();
        gamesStudied_ = static_cast<int>(context_.logbook.profile().habits().encounters.size());
    };
    addButton(addRow("Your habits"), {"", "clear"},
              [this, erase] {
                  confirm(context_, "Erase your habits?",
                          "The computer will forget where you hide your ships and where you look "
                          "for its own.",
                          "Erase", erase);
              })
        .changing([this](Button::Face& face) {
            face.label = gamesStudied_ == 0
                             ? "Nothing has been learned"
                             : "Erase what was learned in " + counted(gamesStudied_, "game");
        })
        .enabledWhen([this] { return gamesStudied_ > 0; })
        .withTip("The Admiral remembers where you hide your ships and where you fire");
}

void SettingsScene::update(float seconds) {
    Scene::update(seconds);
    const float speed = context_.settings.speed;
    if (std::exchange(speedSeen_, speed) != speed) context_.viewer.speed = speed;
}

void SettingsScene::draw(Canvas& canvas) const {
    drawDialog(canvas, settingsPanel, title());
    for (std::size_t row = 0; row < labels_.size(); ++row)
        drawInside(canvas, labels_[row], settingRow(row), theme::body);
    controls_.draw(canvas);
}

}  // namespace battleship
