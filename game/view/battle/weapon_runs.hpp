#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/playback/cue.hpp"

namespace battleship {

/// The planes, the torpedo and the sonar beam that are under way. A cue that comes early, because
/// the player has skipped, cuts each short.
class WeaponRuns {
public:
    explicit WeaponRuns(SharedRules rules) : rules_(std::move(rules)) {}

    void react(const Cue& cue);
    void clear();
    void update(float seconds);
    /// The first goes under the ships, and the second over the smoke. `boards` are by owner.
    void drawInWater(Canvas& canvas, Side owner, const BoardLayout& board) const;
    void drawInAir(Canvas& canvas, const PerSide<BoardLayout>& boards) const;

    /// In cells. Nothing if none has been shown running.
    std::optional<Vec2> torpedoNose() const;

private:
    struct Plane {
        Side shooter;
        Cell target;
        float secondsToImpact;
    };
    struct Torpedo {
        Side shooter = Side::Blue;
        WeaponUse use{};
        float travelled = 0;
        std::optional<float> stoppedFor{};
    };
    struct Sweep {
        Side shooter;
        CellSet area;
        Cell centre;
        float age = 0;
    };

    void begin(const cue::Unleash& unleash);

    SharedRules rules_;
    std::vector<Plane> planes_;
    std::optional<Torpedo> torpedo_;
    std::optional<Sweep> sweep_;
};

}  // namespace battleship
