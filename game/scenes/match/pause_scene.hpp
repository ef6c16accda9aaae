#pragma once

#include <functional>

#include "game/scenes/shell/scene.hpp"

namespace battleship {

class PauseScene final : public Scene {
public:
    /// `surrender` gives up for `side`, and is empty where nobody can.
    PauseScene(Context& context, const Setup& setup, Side side,
               const std::function<void()>& surrender);

    std::string title() const override { return tr("Paused"); }
    bool isOverlay() const override { return true; }
    void draw(Canvas& canvas) const override;

private:
    Rect panel_;
    std::string rules_;
};

}  // namespace battleship
