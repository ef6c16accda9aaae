#pragma once

#include "game/scenes/scene.hpp"

namespace battleship {

class HelpScene final : public Scene {
public:
    explicit HelpScene(Context& context);

    std::string title() const override { return "How to play"; }
    bool isOverlay() const override { return true; }
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    float time_ = 0;
};

}  // namespace battleship
