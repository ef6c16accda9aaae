#pragma once

#include "game/media/input.hpp"
#include "game/present/input/turn_input.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/scenes/shell/context.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/widgets/button.hpp"

namespace battleship {

/// The battle of the match in play, with at least one side played from this screen.
class BattleScene final : public Scene {
public:
    explicit BattleScene(Context& context);

    std::string title() const override;
    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void addFireButton();
    void offerHint();
    const Setup& setup() const { return driver_.record().setup; }
    bool rankIsAtStake() const { return setup().challenger() && driver_.record().canEarnRank(); }

    PlaybackDriver driver_;
    TurnInput input_{driver_, context_.settings};
    std::unique_ptr<BattleShow> show_;
    RadioPanel radio_;
    Button* fireButton_ = nullptr;
    bool started_ = false;
};

}  // namespace battleship
