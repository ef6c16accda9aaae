#pragma once

#include "game/present/animation_clock.hpp"
#include "game/scenes/scene.hpp"

namespace battleship {

class MenuScene final : public Scene {
public:
    explicit MenuScene(Context& context);

    std::string title() const override { return "Menu"; }
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override {}

    AnimationClock time_;
};

}  // namespace battleship
