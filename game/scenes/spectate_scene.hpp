#pragma once

#include <memory>

#include "game/scenes/battle_show.hpp"
#include "game/scenes/scene.hpp"

namespace battleship {

/// Two computers fight, with both fleets in view.
class SpectateScene final : public Scene {
public:
    SpectateScene(Context& context, Duel duel);

    std::string title() const override { return "Spectating"; }
    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void step();
    void changeSpeed(int direction);

    std::unique_ptr<BattleShow> show_;

    float speed_;
    bool paused_ = false;
    bool stepping_ = false;
};

}  // namespace battleship
