#include "game/view/battle/weapon_runs.hpp"

#include <algorithm>

#include "game/view/effects/air_raid.hpp"
#include "game/view/effects/sonar_sweep.hpp"
#include "game/view/effects/torpedo_run.hpp"
#include "game/view/paint/cell_geometry.hpp"

namespace battleship {
namespace {

/// In seconds, after the echo has come back.
constexpr float sweepLingers = 0.3F;

}  // namespace

void WeaponRuns::begin(const cue::Unleash& unleash) {
    const auto& [shooter, use, spectacle] = unleash;
    if (spectacle == Spectacle::Torpedo) torpedo_ = Torpedo{shooter, use};
    if (spectacle != Spectacle::Sonar) return;
    sweep_ =
        Sweep{shooter,
              CellSet::of(reachOf(*rules_->findWeapon(shooter, use.weapon), use, rules_->grid, {})),
              use.at};
}

void WeaponRuns::react(const Cue& cue) {
    if (const auto* unleash = std::get_if<cue::Unleash>(&cue)) begin(*unleash);
    if (const auto* launch = std::get_if<cue::Launch>(&cue);
        launch != nullptr && launch->spectacle == Spectacle::AirStrike)
        planes_.push_back({launch->shooter, launch->cell, launch->seconds});
    if (const auto* impact = std::get_if<cue::Impact>(&cue)) {
        for (Plane& plane : planes_) {
            if (plane.target == impact->shot.cell)
                plane.secondsToImpact = std::min(plane.secondsToImpact, 0.0F);
        }
    }
    if (const auto* stop = std::get_if<cue::TorpedoStop>(&cue); stop != nullptr && torpedo_) {
        torpedo_->travelled = stop->travelled;
        torpedo_->stoppedFor = 0;
    }
    if (std::holds_alternative<cue::Spend>(cue)) torpedo_.reset();
    if (std::holds_alternative<cue::Sounding>(cue) && sweep_)
        sweep_->age = std::max(sweep_->age, echoSeconds);
}

void WeaponRuns::clear() {
    planes_.clear();
    torpedo_.reset();
    sweep_.reset();
}

void WeaponRuns::update(float seconds) {
    for (Plane& plane : planes_) plane.secondsToImpact -= seconds;
    std::erase_if(planes_,
                  [](const Plane& plane) { return plane.secondsToImpact < -bomberLingers; });
    if (torpedo_ && torpedo_->stoppedFor) {
        *torpedo_->stoppedFor += seconds;
        if (*torpedo_->stoppedFor > torpedoWakeLingers) torpedo_.reset();
    } else if (torpedo_) {
        torpedo_->travelled += seconds * torpedoSpeedOn(rules_->grid);
    }
    if (sweep_) sweep_->age += seconds;
    if (sweep_ && sweep_->age > echoSeconds + sweepLingers) sweep_.reset();
}

std::optional<Vec2> WeaponRuns::torpedoNose() const {
    if (!torpedo_) return std::nullopt;
    const Vec2 forward = toVec2(stepOf(torpedo_->use.direction));
    return middleOf(torpedo_->use.at) + forward * (torpedo_->travelled - 0.5F);
}

void WeaponRuns::drawInWater(Canvas& canvas, Side owner, const BoardLayout& board) const {
    if (!torpedo_ || torpedo_->shooter == owner) return;
    const Canvas::Outdoors outdoors(canvas, 0.6F);
    drawTorpedoRun(canvas, board, torpedo_->use.at, stepOf(torpedo_->use.direction),
                   torpedo_->travelled, torpedo_->stoppedFor.value_or(0));
}

void WeaponRuns::drawInAir(Canvas& canvas, const PerSide<BoardLayout>& boards) const {
    if (sweep_)
        drawSonarSweep(canvas, boards[opponent(sweep_->shooter)], sweep_->area, sweep_->centre,
                       sweep_->age);
    for (const Plane& plane : planes_) {
        const BoardLayout& target = boards[opponent(plane.shooter)];
        drawDiveBomber(canvas, target, plane.shooter, plane.target,
                       target.water().centre() - boards[plane.shooter].water().centre(),
                       plane.secondsToImpact);
    }
}

}  // namespace battleship
