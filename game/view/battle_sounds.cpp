#include "game/view/battle_sounds.hpp"

namespace battleship {

float panAt(Vec2 point) {
    return progress(point.x, stage.x, stage.right()) * 2 - 1;
}

void playSounds(Speaker& speaker, const Cue& cue, const Battlefield& field) {
    const float target = panAt(field.board(opponent(cue.side)).areaOf(cue.shot.cell).centre());
    if (cue.kind == Cue::Kind::Fire && !cue.skipped) {
        speaker.play(Sound::Gun, panAt(field.board(cue.side).water().centre()));
        speaker.play(Sound::Whistle, target / 2);
    } else if (cue.kind == Cue::Kind::Impact) {
        speaker.play(cue.shot.struck() ? Sound::Explosion : Sound::Splash, target);
        if (cue.shot.sunk) speaker.play(Sound::Sinking, target);
        if (cue.shot.struck()) speaker.play(Sound::Radio, -0.5F);
    }
}

}  // namespace battleship
