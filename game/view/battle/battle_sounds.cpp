#include "game/view/battle/battle_sounds.hpp"

namespace battleship {

float panAt(Vec2 point) {
    return progress(point.x, stage.x, stage.right()) * 2 - 1;
}

void playSounds(Speaker& speaker, const Cue& cue, const Battlefield& field) {
    const auto panOf = [&](Side shooter, Cell cell) {
        return panAt(field.board(opponent(shooter)).areaOf(cell).centre());
    };
    if (const auto* launch = std::get_if<cue::Launch>(&cue)) {
        speaker.play(Sound::Gun, panAt(field.board(launch->shooter).water().centre()));
        speaker.play(Sound::Whistle, panOf(launch->shooter, launch->cell) / 2);
    } else if (const auto* impact = std::get_if<cue::Impact>(&cue)) {
        const auto& [shooter, shot] = *impact;
        speaker.play(shot.struck() ? Sound::Explosion : Sound::Splash, panOf(shooter, shot.cell));
        if (shot.sunk) speaker.play(Sound::Sinking, panOf(shooter, shot.cell));
        if (shot.struck()) speaker.play(Sound::Radio, -0.5F);
    }
}

}  // namespace battleship
