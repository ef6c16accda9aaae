#pragma once

#include <optional>
#include <string>

#include "game/present/input/gestures.hpp"
#include "game/protocol/invitation.hpp"
#include "game/scenes/framework/link_watch.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/view/weather/weather_view.hpp"

namespace battleship {

/// How the game was asked to begin.
struct Opening {
    Seed seed = 0;
    /// Skips the menu.
    std::optional<Mode> mode{};
    /// Shown before anything else.
    Faults faults{};
    /// The number of a saved match, or a record. Each comes before `mode`.
    std::optional<int> resume{};
    std::optional<Record> replay{};
    bool seedChosen = false;
    std::optional<Phrase> notice{};
    /// The id of a mission that is open, or a day's hunt. Each skips the menu.
    std::string mission{};
    std::optional<Day> daily{};
    /// Where to wait for a friend on another machine, or where to find one.
    std::optional<Route> host{};
    std::optional<Invitation> join{};
};

/// The whole windowed game, with no window: it takes input and time, and draws on any canvas.
class Game {
public:
    Game(const Services& services, const Opening& opening);
    ~Game();

    void setFocused(bool focused) { gestures_.setFocused(focused); }
    void fit(const Viewport& viewport) { stack_.fit(viewport.bounds()); }
    void handle(const Input& raw);
    /// Takes no time, and goes on while the game is otherwise at rest.
    void pollMatch();
    /// True once for each thing that a friend does that calls for the player.
    bool takeAlert() { return linkWatch_.takeAlert(); }
    void update(float seconds);
    void draw(Canvas& canvas) const;

    bool finished() const { return stack_.top() == nullptr; }
    bool matchIsLive() const;
    /// Its shots are being shown, or are only paused.
    bool battleIsOnShow() const { return stack_.mood().music.battle > 0; }
    /// The one on top. The game must not have finished.
    const Scene& scene() const { return *stack_.top(); }
    std::string title() const;
    MusicMix music() const;
    const Weather& weather() const;

private:
    void followLanguageSetting();
    void updateWeather(float seconds);

    SceneStack stack_;
    Context context_;
    LinkWatch linkWatch_{context_};
    WeatherView weatherView_;
    Gestures gestures_;
    /// The setting last acted on. The program starts in the system's language.
    std::string language_;
};

}  // namespace battleship
