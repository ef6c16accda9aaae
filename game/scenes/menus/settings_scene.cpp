#include <string>
#include <utility>
#include <vector>

#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/selector.hpp"
#include "game/view/widgets/slider.hpp"

namespace battleship {
namespace {

constexpr Rect settingsPanel = Rect::around(stage.centre(), {780, 696});
constexpr float settingLabelWidth = 200;

constexpr Rect settingRow(std::size_t index) {
    return settingsPanel.inset(32, 84).topPart(36).moved({0, 44 * toFloat(index)});
}

class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Context& context) : Scene(context) { addControls(); }

    std::string title() const override { return tr("Settings"); }
    bool isOverlay() const override { return true; }

    void reword() override {
        controls_.replace([this] { addControls(); });
    }

    void update(float seconds) override {
        Scene::update(seconds);
        const float speed = context_.settings.speed;
        if (std::exchange(speedSeen_, speed) != speed) context_.viewer.speed = speed;
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, settingsPanel, title());
        for (std::size_t row = 0; row < labels_.size(); ++row)
            drawInside(canvas, labels_[row],
                       settingRow(row).leftPart(settingLabelWidth - theme::gap), theme::body);
        controls_.draw(canvas);
    }

private:
    void addControls() {
        labels_.clear();
        Settings& settings = context_.settings;
        addLanguageRow();
        addSelector("sound", tr("Sound"), settings.muted,
                    {{trIn("sound", "On"), false}, {tr("Muted"), true}});
        controls_.add<Slider>("master", addRow(tr("Master volume")), settings.masterVolume);
        controls_.add<Slider>("music", addRow(tr("Music")), settings.musicVolume);
        controls_.add<Slider>("effects", addRow(tr("Effects and sea")), settings.effectsVolume);
        std::vector<std::pair<std::string, float>> speeds;
        for (const float speed : {0.5F, 1.0F, 2.0F, 4.0F, instantSpeed})
            speeds.emplace_back(speedName(speed), speed);
        addSelector("speed", tr("Animation speed"), settings.speed, speeds);
        addSelector("motion", tr("Motion"), settings.reducedMotion,
                    {{tr("Full"), false}, {tr("No shake or flash"), true}});
        addSelector("display", tr("Display"), settings.fullscreen,
                    {{tr("Window"), false}, {tr("Fullscreen (F11)"), true}});
        addWeatherRow();
        addSelector("quality", tr("Sea quality"), settings.quality,
                    {{tr("Automatic"), Quality::Automatic},
                     {tr("High"), Quality::High},
                     {tr("Medium"), Quality::Medium},
                     {tr("Low"), Quality::Low}});
        addSelector(
            "notation", tr("Coordinates"), settings.notation,
            {{tr("Letters (D4)"), Notation::Letters}, {tr("Numbers (x y)"), Notation::Numbers}});
        addEraseButton();
        addMainButton(
            "done", Rect::around(settingsPanel.bottomPart(92).centre(), {240, theme::buttonHeight}),
            {tr("Done"), "check"}, [this] { back(); });
    }

    /// Adds a labelled row, and returns the place for its widget.
    Rect addRow(std::string label) {
        const Rect row = settingRow(labels_.size());
        labels_.push_back(std::move(label));
        return row.rightPart(row.width - settingLabelWidth);
    }

    template <typename T>
    void addSelector(std::string_view id, std::string label, T& value,
                     const std::vector<std::pair<std::string, T>>& alternatives) {
        controls_.add<Selector>(id, addRow(std::move(label)), value, alternatives);
    }

    using Choices = std::vector<std::pair<std::string, std::string>>;

    /// A player may have added more than fit side by side. A button goes through those.
    void addChoiceOfIds(std::string_view id, std::string label, std::string& setting,
                        const Choices& choices) {
        constexpr std::size_t mostSideBySide = 6;
        if (choices.size() <= mostSideBySide)
            return addSelector(id, std::move(label), setting, choices);

        const auto chosen = [choices, &setting] {
            std::size_t index = choices.size() - 1;
            while (index > 0 && choices[index].second != setting) --index;
            return index;
        };
        addButton(id, addRow(std::move(label)), {}, [=, &setting] {
            setting = choices[(chosen() + 1) % choices.size()].second;
        }).changing([=](Button::Face& face) { face.label = choices[chosen()].first; });
    }

    void addLanguageRow() {
        Choices choices{{tr("System"), ""}};
        for (const Language& language : languages_)
            choices.emplace_back(language.name, language.id);
        addChoiceOfIds("language", tr("Language"), context_.settings.language, choices);
    }

    void addWeatherRow() {
        Choices choices{{tr("Random"), std::string(randomWeather)}};
        for (const Weather& weather : context_.config.weathers)
            choices.emplace_back(trConfig(weather.name), weather.id);
        addChoiceOfIds("weather", tr("Weather"), context_.settings.weather, choices);
    }

    int countGamesStudied() const {
        return static_cast<int>(context_.data.profile.habits().encounters.size());
    }

    void addEraseButton() {
        const auto erase = [this] {
            context_.data.profile.forgetHabits();
            gamesStudied_ = countGamesStudied();
        };
        addButton("erase", addRow(tr("Your habits")), {"", "clear"},
                  [this, erase] {
                      confirm(context_, tr("Erase your habits?"),
                              tr("The computer will forget where you hide your ships and where you "
                                 "look for its own."),
                              tr("Erase"), erase);
                  })
            .changing([this](Button::Face& face) {
                face.label =
                    gamesStudied_ == 0
                        ? tr("Nothing learned about you yet")
                        : trPlural("Erase what was learned in {count} game",
                                   "Erase what was learned in {count} games", gamesStudied_);
            })
            .enabledWhen([this] { return gamesStudied_ > 0; })
            .withTip(tr("The Admiral remembers where you hide your ships and where you fire"));
    }

    std::vector<std::string> labels_;
    std::vector<Language> languages_ = languagesIn(context_.files.folders.catalogues());
    int gamesStudied_ = countGamesStudied();
    float speedSeen_ = context_.settings.speed;
};

}  // namespace

std::unique_ptr<Scene> settingsScene(Context& context) {
    return std::make_unique<SettingsScene>(context);
}

}  // namespace battleship
