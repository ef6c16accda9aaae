#include "game/view/battle/battle_sounds.hpp"

#include <set>
#include <variant>

namespace battleship {
namespace {

class CueSounds {
public:
    CueSounds(Speaker& speaker, const Battlefield& field) : speaker_(speaker), field_(field) {}

    void operator()(const cue::Launch& launch) {
        if (launch.spectacle != Spectacle::Gun) return;
        speaker_.play(Sound::Gun, panOver(launch.shooter));
        speaker_.play(Sound::Whistle, panOf(launch.shooter, launch.cell) / 2);
    }

    void operator()(const cue::Unleash& unleash) {
        const float target = panOf(unleash.shooter, unleash.use.at);
        switch (unleash.spectacle) {
            case Spectacle::Sonar: return speaker_.play(Sound::Sonar, target);
            case Spectacle::Torpedo: return speaker_.play(Sound::Torpedo, target);
            case Spectacle::AirStrike: return speaker_.play(Sound::AirStrike, target / 2);
            case Spectacle::Straddle:
                return speaker_.play(Sound::Straddle, panOver(unleash.shooter));
            default: return speaker_.play(Sound::Broadside, panOver(unleash.shooter) / 2);
        }
    }

    void operator()(const cue::Impact& impact) {
        const auto& [shooter, shot, spectacle] = impact;
        const auto play = [&, byWeapon = spectacle != Spectacle::Gun](Sound sound, float pan) {
            // A skipped weapon lands all at once, and nine of one sound would only be loud.
            if (played_.insert(sound).second || !byWeapon) speaker_.play(sound, pan);
        };
        const float pan = panOf(shooter, shot.cell);
        if (spectacle == Spectacle::Torpedo && !shot.struck()) return;
        if (spectacle == Spectacle::Torpedo) play(Sound::TorpedoHit, pan);
        play(shot.struck() ? Sound::Explosion : Sound::Splash, pan);
        if (shot.sunk) play(Sound::Sinking, pan);
        if (shot.struck()) play(Sound::Radio, -0.5F);
    }

    void operator()(const cue::LastShot& last) {
        speaker_.play(Sound::LastShot, panOf(last.shooter, last.cell) / 2);
    }

    void operator()(const cue::BreakUp& breakUp) {
        speaker_.play(Sound::BreakUp, panOf(breakUp.shooter, breakUp.cell));
    }

    void operator()(const cue::TorpedoStop& stop) {
        if (stop.aground) speaker_.play(Sound::Splash, panOver(opponent(stop.shooter)));
    }

    void operator()(const cue::Sounding& sounding) {
        speaker_.play(sounding.echo == Echo::Contact ? Sound::Contact : Sound::Clear,
                      panOver(opponent(sounding.shooter)));
    }

    void operator()(const auto& /*silent*/) {}

private:
    float panOver(Side owner) const { return panAt(field_.board(owner).water().centre()); }
    float panOf(Side shooter, Cell cell) const {
        return panAt(field_.board(opponent(shooter)).areaOf(cell).centre());
    }

    Speaker& speaker_;
    const Battlefield& field_;
    std::set<Sound> played_;
};

}  // namespace

float panAt(Vec2 point) {
    return progress(point.x, stage.x, stage.right()) * 2 - 1;
}

void playSounds(Speaker& speaker, std::span<const Cue> cues, const Battlefield& field) {
    CueSounds sounds(speaker, field);
    for (const Cue& cue : cues) std::visit(sounds, cue);
}

}  // namespace battleship
