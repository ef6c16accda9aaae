#pragma once

#include <optional>
#include <vector>

#include "engine/session/setup.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/playback/cue.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// What a person is aiming at on the target's board.
struct Aim {
    std::optional<Cell> cursor{};
    std::vector<Cell> marked{};
    std::optional<Cell> hint{};
    /// The weapon under the cursor.
    std::optional<WeaponUse> weapon{};
};

/// Each side's reticle, and the marks on the cells that are about to be shelled.
class Gunsights {
public:
    explicit Gunsights(const Setup& setup);

    void react(const Cue& cue);
    /// Forgets the cells that the guns were laid on.
    void clear() { laid_.clear(); }
    void update(float seconds, float speed, Side turn, const Aim& aim);
    /// `boards` are by owner.
    void draw(Canvas& canvas, const PerSide<BoardLayout>& boards, const ShownBattle& shown,
              float time) const;

    const Aim& aim() const { return aim_; }

private:
    struct Reticle {
        Colour colour{};
        bool automatic = false;
        Vec2 at{};
        Vec2 goal{};
        float glideSeconds = 0.1F;
        Fade presence{0.12F};
    };

    void drawMarks(Canvas& canvas, const BoardLayout& target, const Reticle& reticle) const;

    PerSide<Reticle> reticles_;
    Aim aim_;
    /// The cells that the guns are laid on, until their shells land.
    std::vector<Cell> laid_;
};

}  // namespace battleship
