"""The endings, all grown from the main theme's opening."""

from ..dsp import Random, Signal
from . import stage
from .notation import chords, line, octave_up, rhythm, roll, voice

CHAMPION_TEMPO = 126
CHAMPION_ARRIVAL = 8  # The beat of the last chord.


def victory(rng: Random) -> Signal:
    """The trumpets' call climbs over B flat and C to a blaze of D major."""
    players = stage.Stage(rng, 112, 9, {0: 0.85, 4.5: 0.98, 7: 0.95, 8.2: 0.8})
    harmony = chords("D2,A3,D4,F#4:2 Bb1,Bb3,D4,F4:1 C2,G3,C4,E4:1 D2,F#3,A3,F#4:4", 0.5)
    players.play(stage.TRUMPETS, line(
        "A4:.18 -:.07 A4:.18 -:.07 | D5:.75 E5:.25 A5:1 | F5:.6 -:.15 F5:.18 -:.07"
        " G5:.33 E5:.33 G5:.34 | A5:4"), 1.1)
    players.play(stage.TRUMPETS, line("D5:1 C5:1 D5,F#5:4", 2.5), 0.55)
    for index, seat in enumerate((stage.BASSES, stage.TROMBONES, stage.TROMBONES)):
        players.play(seat, voice(harmony, index))
    players.play(stage.HORNS, voice(harmony, 3), 0.6)
    players.play(stage.VIOLINS, line("A5,D6:4", 4.5), 0.38)
    players.play(stage.HARP, line("D4:.12 F#4:.12 A4:.12 D5:.12 F#5:.12 A5:.12 D6:1", 4.5))
    players.play(stage.TIMPANI, line("A2:.5 D2:2 Bb2:1 C3:1 D2:3.5 D2:1"))
    players.play(stage.SNARE, rhythm("669..5 6.6.8..5", 0) + roll(3.5, 1, 0.1) + rhythm("9", 4.5),
                 0.8)
    players.play(stage.CYMBAL, line("C4:.5", 4), 1.2)
    return players.recording(wet=-5)


def champion(rng: Random) -> Signal:
    """The victory's call, echoed by the horns, climbs a step further and ends on the top D."""
    end = CHAMPION_ARRIVAL
    players = stage.Stage(rng, CHAMPION_TEMPO, 13,
                          {0: 0.72, 3: 0.76, 7: 0.88, end: 1, 11: 1, 12.5: 0.85})
    harmony = chords("D2,A3,D4,F#4:2 G2,B3,D4,G4:1 Bb1,Bb3,D4,F4:1 C2,G3,C4,E4:1 A1,A3,C#4,E4:1"
                     " D2,F#3,A3,F#4:4", 2)
    players.play(stage.TRUMPETS, line(
        "A4:.18 -:.07 A4:.18 -:.07 | D5:.75 E5:.25 A5:1.1 -:.15 A5:.18 -:.07 | B5:.6 -:.15 G5:.18"
        " -:.07 F5:.33 G5:.33 A5:.34 G5:.33 A5:.33 Bb5:.34 A5:.5 C#6:.5 | D6:4", 1.5), 1.1)
    players.play(stage.TRUMPETS, line("F#5:1 D5:1 D5:1 E5:1 E5:1 F#5,A5:4", 3), 0.6)
    players.play(stage.HORNS, line("D4:.33 E4:.33 A4:.34", 3) + line("A4,D5:4", end), 0.7)
    for index, seat in enumerate((stage.BASSES, stage.TROMBONES, stage.TROMBONES)):
        players.play(seat, voice(harmony, index))
    players.play(stage.TROMBONES, octave_up(voice(harmony, 0)), 0.8)
    players.play(stage.HORNS, voice(harmony, 3), 0.6)
    players.play(stage.VIOLINS, line("D5:1 F5:1 G5:1 A5:1 A5,F#6:4", 4), 0.36)
    players.play(stage.HARP, line("D4:.12 F#4:.12 A4:.12 D5:.12 F#5:.12 A5:.12 D6:.12 F#6:1", end))
    players.play(stage.TIMPANI, line("D2:2 G2:1 Bb2:1 C3:1 -:1 D2:3.5 D2:1", 2)
                 + roll(7, 1, 0.125, "A2") + roll(10, 1.5, 0.125, "D2"))
    players.play(stage.SNARE, roll(0.5, 1.5, 0.1) + rhythm("9..5 6.66 8..5 8.66 8.66", 2)
                 + roll(7, 1, 0.1) + rhythm("9", end), 0.8)
    players.play(stage.BASS_DRUM, rhythm("6.5...7", 2, 1))
    players.play(stage.CYMBAL, line("C4:1 -:2.5 C4:1", end - 1), 1.2)
    return players.recording(wet=-5)


def defeat(rng: Random) -> Signal:
    """The horns' call fails to reach its fifth, and sinks onto D minor."""
    players = stage.Stage(rng, 76, 6, {0: 0.7, 1.5: 0.8, 3.5: 0.62, 5.6: 0.38})
    harmony = chords("D2,F3,A3:1 G1,G3,Bb3:1.25 A1,E3,A3:1 D2,F3,A3:2.4")
    players.play(stage.HORNS, line("D4:.7 E4:.3 G4:.75 F4:.5 E4:.6 C#4:.4 D4:2.4"))
    for index, seat in enumerate((stage.BASSES, stage.CELLOS, stage.VIOLAS)):
        players.play(seat, voice(harmony, index))
        players.play(stage.TROMBONES, voice(harmony, index), 0.55)
    players.play(stage.TIMPANI, line("D2:1 -:2.25 D2:1") + roll(2.5, 0.75, 0.125, "A2"), 0.9)
    players.play(stage.BASS_DRUM, rhythm("8", 3.25))
    return players.recording()
