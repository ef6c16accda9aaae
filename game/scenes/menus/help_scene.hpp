#pragma once

#include "game/present/timing/animation_clock.hpp"
#include "game/scenes/shell/scene.hpp"

namespace battleship {

class HelpScene final : public Scene {
public:
    explicit HelpScene(Context& context);

    std::string title() const override { return tr("How to play"); }
    bool isOverlay() const override { return true; }
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    AnimationClock time_;
};

}  // namespace battleship
