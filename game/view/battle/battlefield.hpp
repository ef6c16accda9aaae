#pragma once

#include <vector>

#include "engine/io/stored/settings.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/view/battle/gunsights.hpp"
#include "game/view/battle/weapon_runs.hpp"
#include "game/view/effects/banner.hpp"
#include "game/view/effects/bursts.hpp"
#include "game/view/effects/shell.hpp"
#include "game/view/effects/spotlight.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/ocean/ocean_view.hpp"

namespace battleship {

/// Both oceans, and the gunfire between them.
class Battlefield {
public:
    Battlefield(const Setup& setup, const ShownBattle& shown, const Settings& settings,
                const PerSide<Rect>& slots);

    /// `shown` already holds the cue's outcome.
    void react(const Cue& cue, const ShownBattle& shown);
    /// `speed` hurries the shells and the effects along with the playback.
    void update(float seconds, float speed, const ShownBattle& shown, const Aim& aim = {});
    /// All that goes under the boards' frames.
    void drawOceans(Canvas& canvas, const ShownBattle& shown) const;
    /// The gun sights and banners, which go over the frames.
    void drawSights(Canvas& canvas, const ShownBattle& shown) const;
    /// What is in the air, which goes over the panels between the oceans.
    void drawFlights(Canvas& canvas) const;

    /// Drops the shells in the air, for when the show jumps.
    void ceaseFire();
    /// Shows the oceans as they now stand, with nothing left over from before.
    void jumpTo(const ShownBattle& shown);
    void showOdds(Side owner, const Odds* odds) { oceans_[owner].showOdds(odds); }

    BoardLook lookOf(Side owner, const ShownBattle& shown) const;
    /// How far a blast has shaken the boards out of place.
    Vec2 tremor() const;
    const PerSide<Rect>& slots() const { return slots_; }
    void moveTo(const PerSide<Rect>& slots) { slots_ = slots; }
    BoardLayout board(Side owner) const { return {setup_.rules->grid, slots_[owner]}; }
    PerSide<BoardLayout> boards() const { return {board(Side::Blue), board(Side::Red)}; }

private:
    /// Its ends are in cells of the shooter's and of the target's board.
    struct Shell {
        Side shooter;
        Vec2 gun;
        Cell target;
        float duration;
        Calibre calibre;
        float age = 0;
    };
    Bursts burstsIn(Side owner);
    /// Only a ship of class `shipId` will do, unless that is empty.
    Vec2 chooseGun(const ShownOcean& own, std::string_view shipId = {});
    Vec2 choosePlaceInFog(const Observation& seen);
    /// Of a fleet that is hidden, only the glow in the fog is seen.
    void showGunfire(Side shooter, const ShownOcean& own, Vec2 gun, Cell target, Calibre calibre);
    void unleash(const cue::Unleash& unleash, const ShownBattle& shown);
    void splash(const cue::Impact& impact);
    void fire(const cue::Launch& launch, const ShownBattle& shown);
    void land(const cue::Impact& impact, const ShownBattle& shown);
    void announceSinking(Side owner, const Shot& shot, const ShownBattle& shown);
    void drawWaters(Canvas& canvas, Side owner, const ShownBattle& shown) const;

    Setup setup_;
    Viewpoint viewpoint_{setup_};
    const Settings& settings_;
    PerSide<Rect> slots_;
    PerSide<OceanView> oceans_;
    PerSide<Banner> banners_;
    PerSide<Spotlight> spotlights_;
    PerSide<Fade> attention_{Fade(0.25F), Fade(0.25F)};
    Gunsights sights_;
    std::vector<Shell> shells_;
    WeaponRuns runs_{setup_.rules};
    /// All the shells of one weapon leave from here.
    Vec2 battery_;
    Random random_;
    AnimationClock time_;
    float shake_ = 0;
};

}  // namespace battleship
