#pragma once

#include <functional>
#include <string>

#include "game/present/input/turn_input.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// One weapon of the bar: its cost filling up, and whether it is ready or why it is not.
class WeaponCard final : public Widget {
public:
    /// `place` is the weapon's among that side's.
    WeaponCard(const Rect& area, const ShownBattle& shown, const TurnInput& input, Side side,
               std::size_t place, std::function<void()> choose);

    const Weapon& weapon() const { return weapon_; }
    bool isReady() const;

    void update(float seconds) override;
    void draw(Canvas& canvas) const override;
    void activate() override { choose_(); }

private:
    bool isLost() const { return !shown_.oceans[side_].seen.stillCarries(weapon_); }
    std::string status(bool brief) const;
    void drawCost(Canvas& canvas, Rect row, Colour colour) const;

    const ShownBattle& shown_;
    const TurnInput& input_;
    Side side_;
    std::size_t place_;
    const Weapon& weapon_ = shown_.rules().weapons[side_][place_];
    std::function<void()> choose_;
    Fade ready_{theme::slowFade};
    Fade held_{theme::quickFade};
};

}  // namespace battleship
