#pragma once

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

    float time_ = 0;
};

}  // namespace battleship
