#pragma once

#include <vector>

#include "game/present/playback/shown_battle.hpp"
#include "game/present/playback/spectacle.hpp"
#include "game/view/effects/particles.hpp"
#include "game/view/ocean/fog.hpp"
#include "game/view/ocean/heat_map.hpp"
#include "game/view/ocean/islands.hpp"
#include "game/view/ocean/markers.hpp"

namespace battleship {

/// One side's waters: islands, ships, wrecks, fog, markers and fires. It eases towards whatever is
/// on show, so it needs no telling when that jumps.
class OceanView {
public:
    OceanView(Side owner, const ShownOcean& shown);

    void update(float seconds, const ShownOcean& shown);
    /// Finishes every change at once.
    void settle(const ShownOcean& shown);
    /// Shows the ship going down, where otherwise its wreck would only fade in.
    void sink(const Ship& ship);
    /// Lays a heat map on the water in place of the fog, for the next update only.
    void showOdds(const Odds* odds) { odds_ = odds; }
    Particles& particles() { return particles_; }
    Fog& fog() { return fog_; }

    void drawFog(Canvas& canvas, const BoardLayout& board, float time) const;
    void drawWater(Canvas& canvas, const BoardLayout& board, float time) const;
    void drawContacts(Canvas& canvas, const BoardLayout& board, float time) const;
    /// Smoke and explosions, which may reach over the other board.
    void drawAir(Canvas& canvas, const BoardLayout& board, float time) const;

private:
    struct Vessel {
        Ship ship;
        Fade presence{0.15F};
        Fade depth{founderingSeconds};
    };
    struct Marks {
        Cell cell;
        Fade miss{0.6F};
        Fade cleared{0.9F};
        Fade fire{0.5F};
        /// A ship went down here, and her wreck is not shown.
        Fade sunk{founderingSeconds};
        Fade latest{0.25F};
    };

    Vessel& vesselOf(const Ship& ship, bool wrecked);
    void updateVessels(float seconds, const ShownOcean& shown);
    void updateMarks(float seconds, const ShownOcean& shown);
    void drawVessels(Canvas& canvas, const BoardLayout& board, float time) const;
    /// What floats under the ships, and what stands above them.
    void drawFloatingMarks(Canvas& canvas, const BoardLayout& board, float time) const;
    void drawMarks(Canvas& canvas, const BoardLayout& board, float time) const;
    std::vector<Blaze> fires() const;
    /// The cells round each ship that is going down, from which the fog draws back for a moment.
    CellSet partedCells() const;

    Side owner_;
    std::vector<ShipClass> classes_;
    Fog fog_;
    Islands islands_;
    /// The open cells of each contact.
    std::vector<CellSet> contacts_;
    HeatMap heat_;
    const Odds* odds_ = nullptr;
    std::vector<Vessel> vessels_;
    std::vector<Marks> marks_;
    Particles particles_;
};

}  // namespace battleship
