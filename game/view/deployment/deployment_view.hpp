#pragma once

#include <optional>
#include <vector>

#include "game/present/deployment/fleet_draft.hpp"
#include "game/present/deployment/fleet_editor.hpp"
#include "game/present/input/board_cursor.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/view/effects/particles.hpp"
#include "game/view/ocean/islands.hpp"
#include "game/view/ocean/ship_art.hpp"

namespace battleship {

/// Shows a draft: the board, the dock, and ships that glide between them and the player's hand.
class DeploymentView {
public:
    DeploymentView(const FleetEditor& editor, const layout::Deployment& layout);

    /// Puts every ship straight where she belongs, for when the layout has changed.
    void settle();

    /// The slip under the pointer, whether or not its ship is there.
    std::optional<FleetEditor::Slip> slipAt(Vec2 point) const;

    void update(float seconds);
    /// `news` takes the place of the usual advice.
    void draw(Canvas& canvas, Notation notation, const std::string& news) const;
    /// The held ship and its reason, which go above everything else.
    void drawHand(Canvas& canvas, Notation notation) const;

private:
    /// Too many ships for one column.
    bool isCrowded() const { return draft_.ships().size() > 6; }
    /// The part of the dock that is divided into slips.
    Rect basin() const;
    Rect slipOf(std::size_t ship) const;
    /// The part of a slip that its label leaves free.
    Rect waterOf(std::size_t ship) const;
    ShipPose dockedPose(std::size_t ship) const;
    ShipPose wantedPose(std::size_t ship) const;
    bool isHeld(std::size_t ship) const { return draft_.held() && draft_.held()->ship == ship; }
    std::string advice() const;
    void drawDockSlip(Canvas& canvas, std::size_t ship) const;
    void drawPreview(Canvas& canvas) const;

    const FleetEditor& editor_;
    const layout::Deployment& layout_;
    const FleetDraft& draft_ = editor_.draft();
    const BoardCursor& cursor_ = editor_.cursor();
    const BoardLayout& board_ = editor_.board();
    Side side_ = draft_.side();
    std::vector<ShipPose> poses_;
    Islands islands_{board_.grid(), draft_.rules().landOf(side_)};
    Particles particles_;
    Random random_{0};

    AnimationClock time_;
};

}  // namespace battleship
