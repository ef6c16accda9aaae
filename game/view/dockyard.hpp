#pragma once

#include <optional>
#include <vector>

#include "game/present/animation_clock.hpp"
#include "game/present/board_cursor.hpp"
#include "game/present/draft.hpp"
#include "game/view/effects/bursts.hpp"
#include "game/view/ocean/ship_art.hpp"

namespace battleship {

/// Shows a draft: the board, the dock, and ships that glide between them and the player's hand.
class Dockyard {
public:
    Dockyard(const Draft& draft, const BoardCursor& cursor, Side side, const BoardLayout& board,
             const Rect& dock);

    /// The slip under the pointer, whether or not its ship is there.
    std::optional<std::size_t> slipAt(Vec2 point) const;
    /// Which cell of a docked ship is nearest to the pointer.
    int gripAt(std::size_t ship, Vec2 point) const;

    void update(float seconds, Vec2 pointer);
    void draw(Canvas& canvas, Notation notation) const;
    /// The held ship and its reason, which go above everything else.
    void drawHand(Canvas& canvas, Notation notation) const;

private:
    /// Too many ships for one column.
    bool isCrowded() const { return draft_.ships().size() > 6; }
    Rect slipOf(std::size_t ship) const;
    /// The part of a slip that its label leaves free.
    Rect waterOf(std::size_t ship) const;
    ShipPose dockedPose(std::size_t ship) const;
    ShipPose wantedPose(std::size_t ship) const;
    bool isHeld(std::size_t ship) const { return draft_.held() && draft_.held()->ship == ship; }
    void drawSlip(Canvas& canvas, std::size_t ship) const;
    void drawPreview(Canvas& canvas) const;

    const Draft& draft_;
    const BoardCursor& cursor_;
    Side side_;
    BoardLayout board_;
    Rect dock_;
    std::vector<ShipPose> poses_;
    Particles particles_;
    Random random_{0};
    Vec2 pointer_;
    AnimationClock time_;
};

}  // namespace battleship
