#pragma once

#include "engine/io/stored/settings.hpp"
#include "engine/rules/side.hpp"
#include "engine/session/seats/person_seat.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/input/board_cursor.hpp"
#include "game/present/input/weapon_hand.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// Turns the clicks and keys of the people at the screen into what their seats will order.
class TurnInput {
public:
    /// What came of an input, for the scene to make heard.
    enum class Effect { Ignored, Used, Armed, Marked, Refused };

    TurnInput(PlaybackDriver& driver, const Settings& settings)
        : driver_(driver), settings_(settings) {}

    /// `boards` are by owner. The first keeps the waiting side's cursor under the pointer.
    void follow(const Input& input, const PerSide<BoardLayout>& boards);
    Effect handle(const Input& input, const PerSide<BoardLayout>& boards);
    void update(float seconds);

    void fire();
    void surrender(Side side);
    /// Takes up one of the player's weapons, or puts it away if it is in the hand already.
    Effect toggle(const Weapon& weapon);
    /// Has `analyst` find the likeliest cell or the best use of a weapon, and marks the match as
    /// hinted.
    void askForHint(Worker& analyst);

    /// The side that is to fire from here, or that will be when the other has.
    Side player() const;
    bool awaitsOrder() const;
    bool awaitsHint() const { return comingHint_.valid(); }
    bool isSalvo() const { return referee().rules().turn == TurnRule::Salvo; }
    const std::vector<Cell>& marked() const { return seat().aimed(); }
    /// 0 when no order is awaited.
    int leftToMark() const { return awaitsOrder() ? seat().leftToAim(referee()) : 0; }
    const BoardCursor& cursor() const { return cursors_[player()]; }
    /// Whether two people take turns at this screen.
    bool isShared() const { return viewpoint_.isShared(); }
    const WeaponHand& hand() const { return hand_; }
    /// What a click would order, if a weapon is in the hand and the cursor on the grid.
    std::optional<WeaponUse> aimedWeapon() const;
    /// Why that would not get to the cursor, or nothing.
    std::string obstacle() const;
    /// Whether 1, 2 and so on take up the weapons. They cannot where they name columns.
    bool digitsChooseWeapons() const { return settings_.notation == Notation::Letters; }
    /// The hint's aim for the weapon in the hand, or else its cell.
    std::optional<Cell> hintedCell() const;
    bool hintIsForHand() const;
    const Referee& referee() const { return driver_.match().session().referee(); }
    /// Why the last click was refused, for a moment afterwards.
    std::string refusal() const {
        return awaitsOrder() && refusalAge_.linear() < 1 ? refusal_ : "";
    }

private:
    PersonSeat& seat() const { return *driver_.match().session().person(player()); }
    Effect act(const Input& input, const BoardLayout& ownBoard);
    Effect choose(Cell cell);
    Effect handleWeapons(const Input& input);
    Effect takeNextWeapon();
    Effect useWeapon(const WeaponUse& use);
    void sendOrder();
    Effect refuse(std::string reason);

    PlaybackDriver& driver_;
    const Settings& settings_;
    Viewpoint viewpoint_{driver_.record().setup};
    PerSide<BoardCursor> cursors_;
    WeaponHand hand_;
    std::future<Hint> comingHint_;
    std::string refusal_;
    Fade refusalAge_{2.5F, 1};
    /// How long the player has been free to fire.
    float waited_ = 0;
};

}  // namespace battleship
