#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/scenes/framework/scene.hpp"

namespace battleship {

/// Holds the scenes and fades between them. A change asked for takes effect once the scene that
/// asked has returned, so a scene may safely close itself.
class SceneStack {
public:
    /// `Cut` is for a scene that carries on the picture of the last one.
    enum class Entrance { Fade, Cut };

    void push(std::unique_ptr<Scene> scene);
    void pop();
    /// Closes every scene and opens this one.
    void reset(std::unique_ptr<Scene> scene, Entrance entrance = Entrance::Fade);
    void clear();

    /// Lays out every open scene for this window, and every scene to come.
    void fit(const Rect& window);
    void reword();
    bool handle(const Input& input);
    void update(float seconds);
    void draw(Canvas& canvas) const;

    /// Null when the last scene has closed.
    Scene* top() const;
    Mood mood() const;

private:
    struct Entry {
        std::unique_ptr<Scene> scene;
        /// Below zero while it waits for the last scene to fade.
        float presence = 0;
        bool closed = false;
    };

    enum class Closing { None, Top, All };

    struct Change {
        Closing closing = Closing::None;
        std::unique_ptr<Scene> opening{};
        Entrance entrance = Entrance::Fade;
    };

    void apply(Change change);
    void applyChanges();
    void fade(float seconds);

    std::vector<Entry> entries_;
    std::vector<Change> changes_;
    Rect window_ = stage;
    Fade dimming_{0.18F};
    Vec2 pointer_{-1, -1};
    bool pointerInUse_ = true;
    bool changedSincePress_ = false;
};

}  // namespace battleship
