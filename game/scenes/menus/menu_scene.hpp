#pragma once

#include "game/present/timing/animation_clock.hpp"
#include "game/scenes/shell/scene.hpp"

namespace battleship {

class MenuScene final : public Scene {
public:
    explicit MenuScene(Context& context);

    std::string title() const override { return tr("Menu"); }
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override {}

    AnimationClock time_;
};

}  // namespace battleship
