#pragma once

#include <string>

#include "game/media/canvas.hpp"
#include "game/media/input.hpp"
#include "game/scenes/framework/context.hpp"
#include "game/view/widgets/button.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// What a scene wants of the sea and the music behind it.
struct Mood {
    MusicMix music{.menu = 1};
    Colour light{};
    /// A match is being fought, so the game must keep moving even when nobody is looking.
    bool live = false;
    /// The match on show, if there is one. It has a weather of its own.
    const Setup* match = nullptr;

    static Mood forReading() { return {.light = theme::white.dimmed(0.8F)}; }
};

/// One screen or overlay. Only the top scene gets input and time.
class Scene {
public:
    explicit Scene(Context& context, Controls::Keys keys = Controls::Keys::All)
        : context_(context), controls_(context.speaker, keys) {}
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// For the window's title bar.
    virtual std::string title() const = 0;
    /// An overlay shows the scene beneath it, dimmed, and takes its mood.
    virtual bool isOverlay() const { return false; }
    virtual Mood mood() const { return {}; }
    /// Otherwise these are laid over it, while there is a friend on another machine.
    virtual bool showsChat() const { return false; }
    virtual bool showsLinkTrouble() const { return false; }

    /// `window` is in the stage's units.
    virtual void fit(const Rect& /*window*/) {}
    /// The language has changed. Only a scene that may lie under Settings need do much.
    virtual void reword() {}
    /// True if the input was used.
    virtual bool handle(const Input& input);
    virtual void update(float seconds) { controls_.update(seconds); }
    virtual void draw(Canvas& canvas) const = 0;

    const Controls& controls() const { return controls_; }

protected:
    /// What Escape does. By default it closes this scene, so one with nothing beneath it must
    /// override.
    virtual void back();

    /// Opens a scene on top of this one.
    void open(std::unique_ptr<Scene> scene);

    Button& addButton(std::string_view id, const Rect& area, Button::Face face,
                      std::function<void()> action) {
        return controls_.add<Button>(id, area, std::move(face), std::move(action));
    }
    /// The brass button, which Enter presses unless the focus is moved.
    Button& addMainButton(std::string_view id, const Rect& area, Button::Face face,
                          std::function<void()> action);

    Context& context_;
    Controls controls_;
};

}  // namespace battleship
