#include "game/present/playback/choreography.hpp"

#include <algorithm>
#include <utility>

#include "game/media/geometry.hpp"

namespace battleship {
namespace {

constexpr float settleSeconds = 0.16F;
/// Play waits this long for a sinking, and goes on while she settles.
constexpr float sinkingSeconds = 1.05F;
/// The winning shot, from the start of its aim to its impact, and the hush before its gun fires.
constexpr float lastShotSeconds = 0.78F;
constexpr float hushSeconds = 0.18F;
constexpr float sonarSeconds = 1.35F;
/// However many cells a weapon strikes, its last shell leaves within this of its first.
constexpr float longestRippleSeconds = 0.7F;

struct Rhythm {
    float flight;
    float gap;
};

Rhythm rhythmOf(Spectacle spectacle) {
    switch (spectacle) {
        case Spectacle::Straddle: return {0.45F, 0.06F};
        case Spectacle::Broadside: return {0.55F, 0.08F};
        case Spectacle::AirStrike: return {0.95F, 0.1F};
        default: return {0.36F, 0.17F};
    }
}

class Choreographer {
public:
    Choreographer(const Move& move, const Rules& rules) : move_(move), rules_(rules) {}

    std::vector<TimedCue> cues(float aimSeconds) && {
        if (const auto* use = std::get_if<WeaponUse>(&move_.order)) {
            aim(use->at, aimSeconds);
            unleash(*use);
        } else {
            for (const Shot& shot : shots_)
                aim(shot.cell, shots_.size() > 1 ? aimSeconds / 2 : aimSeconds);
            shell(Spectacle::Gun);
        }
        cues_.push_back({end_, move_.next ? Cue(cue::NextTurn{*move_.next, move_.supply})
                                          : cue::End{move_.ending()->winner, move_.supply}});
        std::ranges::stable_sort(cues_, {}, &TimedCue::at);
        return std::move(cues_);
    }

private:
    void aim(Cell cell, float seconds) {
        if (seconds > 0) cues_.push_back({start_, cue::Aim{move_.side, cell, seconds}});
        start_ += seconds;
    }

    void unleash(const WeaponUse& use) {
        const Spectacle spectacle =
            spectacleOf(*rules_.findWeapon(move_.side, use.weapon), rules_, move_.side);
        cues_.push_back({start_, cue::Spend{move_.side, use}});
        cues_.push_back({start_, cue::Unleash{move_.side, use, spectacle}});
        if (spectacle == Spectacle::Torpedo) return runTorpedo(use);
        if (spectacle != Spectacle::Sonar) return shell(spectacle);
        cues_.push_back(
            {start_ + echoSeconds, cue::Sounding{move_.side, move_.answer.echo.value()}});
        end_ = start_ + sonarSeconds;
    }

    void shell(Spectacle spectacle) {
        auto [flight, gap] = rhythmOf(spectacle);
        if (spectacle != Spectacle::Gun)
            gap = std::min(gap, longestRippleSeconds / toFloat(shots_.size()));
        float time = start_;
        for (const Shot& shot : shots_) {
            float seconds = flight;
            if (spectacle == Spectacle::Gun && wins(shot)) {
                // Time spent on aiming counts as the hush, and comes off the slow flight.
                time += std::max(0.0F, hushSeconds - start_);
                seconds = std::max(flight, lastShotSeconds - std::max(hushSeconds, start_));
            }
            cues_.push_back({time, cue::Launch{move_.side, shot.cell, seconds, spectacle}});
            addImpact(shot, time + seconds, spectacle);
            // The rest of a salvo must not overtake a slow shell.
            time += gap + seconds - flight;
        }
    }

    bool wins(const Shot& shot) const {
        const auto last = std::find_if(shots_.rbegin(), shots_.rend(),
                                       [](const Shot& each) { return each.sunk.has_value(); });
        return !move_.next && move_.ending()->winner == move_.side && last != shots_.rend() &&
               last->cell == shot.cell;
    }

    void runTorpedo(const WeaponUse& use) {
        const float speed = torpedoSpeedOn(rules_.grid);
        const CellSet& islands = rules_.landOf(opponent(move_.side));
        const std::vector<Cell> lane =
            reachOf(*rules_.findWeapon(move_.side, use.weapon), use, rules_.grid, islands);
        const auto distanceTo = [&](Cell cell) {
            return toFloat(std::ranges::find(lane, cell) - lane.begin()) + 0.5F;
        };
        for (const Shot& shot : shots_)
            addImpact(shot, start_ + distanceTo(shot.cell) / speed, Spectacle::Torpedo);
        const bool hit = shots_.back().struck();
        const float travelled = hit ? distanceTo(shots_.back().cell) : toFloat(lane.size());
        const float stop = start_ + travelled / speed;
        const bool aground = !hit && islands.contains(lane.back() + stepOf(use.direction));
        cues_.push_back({stop, cue::TorpedoStop{move_.side, travelled, aground}});
        end_ = std::max(end_, stop + settleSeconds);
    }

    void addImpact(const Shot& shot, float time, Spectacle spectacle) {
        if (wins(shot)) {
            cues_.push_back(
                {std::max(0.0F, time - lastShotSeconds), cue::LastShot{move_.side, shot.cell}});
        }
        cues_.push_back({time, cue::Impact{move_.side, shot, spectacle}});
        if (shot.sunk)
            cues_.push_back({time + breakUpSeconds, cue::BreakUp{move_.side, shot.cell}});
        end_ = std::max(end_, time + settleSeconds + (shot.sunk ? sinkingSeconds : 0));
    }

    const Move& move_;
    const Rules& rules_;
    const std::vector<Shot>& shots_ = move_.answer.shots;
    std::vector<TimedCue> cues_;
    /// When the guns fire, and when all has settled.
    float start_ = 0;
    float end_ = 0;
};

}  // namespace

std::vector<TimedCue> cuesFor(const Move& move, const Rules& rules, float aimSeconds) {
    return Choreographer(move, rules).cues(aimSeconds);
}

}  // namespace battleship
