#pragma once

#include <memory>
#include <string>

#include "game/present/battle_driver.hpp"
#include "game/present/board_cursor.hpp"
#include "game/scenes/scene.hpp"
#include "game/view/battle_show.hpp"
#include "game/view/panels/radio_panel.hpp"

namespace battleship {

/// A battle with at least one person in it.
class BattleScene final : public Scene {
public:
    BattleScene(Context& context, Duel duel);

    std::string title() const override;
    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void addFireButton();
    void offerHint();
    const Setup& setup() const { return driver_.duel().setup(); }
    bool isSalvo() const { return setup().rules->turn == TurnRule::Salvo; }
    bool rankIsAtStake() const {
        return setup().mode() == Mode::PlayerVsComputer && driver_.duel().record().canEarnRank();
    }
    /// The person who is to fire, or who will be when the computer has.
    Side player() const;
    BoardLayout target() const { return show_->field.board(opponent(player())); }
    void act(const Input& input);
    std::string explain(const Refusal& refusal) const;
    void refuse(std::string reason);
    TurnPlaque::Content plaqueContent() const;
    void drawSight(Canvas& canvas) const;

    BattleDriver driver_;
    std::unique_ptr<BattleShow> show_;
    RadioPanel radio_;
    PerSide<BoardCursor> cursors_;

    Button* fireButton_ = nullptr;
    std::string refusal_;
    Fade refusalAge_{2.5F, 1};
    /// How long the person has been free to fire.
    float waited_ = 0;
    bool started_ = false;
};

}  // namespace battleship
