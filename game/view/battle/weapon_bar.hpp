#pragma once

#include <functional>
#include <vector>

#include "game/present/input/turn_input.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/view/battle/supply_panel.hpp"
#include "game/view/battle/weapon_card.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// The column between the grids: the player's supply and weapons, and then the enemy's.
class WeaponBar {
public:
    /// The cards join `controls`, which draw them. `choose` is called with the one that is pressed.
    WeaponBar(Controls& controls, const ShownBattle& shown, const TurnInput& input,
              const std::function<void(const Weapon&)>& choose);

    void follow(const Input& input);
    void update(float seconds);
    void draw(Canvas& canvas) const;

    /// Asked as the player's turn begins: whether more weapons are ready than when it last did.
    bool hasNewlyReady();
    /// Explains what is pointed at or in the hand, or else supply for the first few shots.
    /// False if there is nothing to explain.
    bool drawBriefing(Canvas& canvas, const Rect& area) const;

private:
    const ShownBattle& shown_;
    const TurnInput& input_;
    std::vector<const WeaponCard*> cards_;
    SupplyPanels supply_;
    PerSide<std::size_t> readyBefore_{};
    bool pointsAtSupply_ = false;
};

}  // namespace battleship
