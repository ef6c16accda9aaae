#pragma once

#include <functional>
#include <vector>

#include "game/present/input/turn_input.hpp"
#include "game/present/layout/battle_layout.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/view/battle/supply_panel.hpp"
#include "game/view/battle/weapon_card.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// The column between the grids: the player's supply and weapons, and then the enemy's.
class WeaponBar {
public:
    enum class Briefing { None, Supply, Weapon };

    WeaponBar(const layout::Battle& layout, const ShownBattle& shown, const TurnInput& input)
        : layout_(layout), shown_(shown), input_(input) {}

    /// The cards join `controls`, which draw them. `choose` is called with the one that is pressed.
    void addCards(Controls& controls, const std::function<void(const Weapon&)>& choose);

    void follow(const Input& input);
    void update(float seconds);
    void draw(Canvas& canvas) const;

    /// Asked as the player's turn begins: whether more weapons are ready than when it last did.
    bool hasNewlyReady();
    /// Explains what is pointed at or in the hand, or else supply for the first few shots.
    /// It lies over the first radio slip, and a weapon's over the log too.
    Briefing briefing() const;
    void drawBriefing(Canvas& canvas) const;

private:
    /// Null if none is pointed at or in the hand.
    const Weapon* weaponToExplain() const;

    const layout::Battle& layout_;
    const ShownBattle& shown_;
    const TurnInput& input_;
    std::vector<const WeaponCard*> cards_;
    SupplyPanels supply_;
    PerSide<std::size_t> readyBefore_{};
    bool pointsAtSupply_ = false;
};

}  // namespace battleship
