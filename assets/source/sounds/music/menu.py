"""The main theme, in D major: introduction, horn tune, bridge for violins, and full reprise."""

from ..dsp import Random, Signal
from . import stage
from .notation import Note, chords, figure, line, octave_up, rhythm, roll, voice

TEMPO = 72
TUNE_BEAT, BRIDGE_BEAT, REPRISE_BEAT, END_BEAT = 8, 40, 56, 88
DYNAMICS: dict[float, float] = {0: 0.42, 8: 0.5, 17: 0.58, 23: 0.52, 30: 0.68, 38: 0.5, 44: 0.55,
                                50: 0.65, 56: 0.84, 70: 0.76, 78: 0.92, 84: 0.68, 88: 0.42}

# The tune begins with an upbeat, one beat before its harmony.
TUNE = """
    A3:1 | D4:1.5 E4:.5 A4:2 | B4:1 A4:.5 G4:.5 A4:2 | G4:1.5 F#4:.5 D4:1 B3:1 | E4:2.75 -:.25
    A3:1 | D4:1.5 E4:.5 A4:2 | B4:1 C#5:1 D5:1.5 B4:.5 | A4:1.5 F#4:.5 G4:1 E4:1 | D4:3.5
"""
TUNE_HARMONY = """
    D2,D3,F#3,A3:4                | G2,D3,G3,B3:2  F#2,D3,A3,D4:2
    E2,E3,G3,B3:2  G2,D3,G3,B3:2  | C2,E3,G3,C4:2  A1,E3,A3,C#4:2
    D2,F#3,A3,D4:2 C#2,F#3,A3,E4:2 | B1,F#3,B3,D4:2 G1,G3,B3,D4:2
    A1,F#3,A3,D4:2 A1,E3,G3,C#4:2 | D2,D3,G3,D4:2  D2,D3,F#3,D4:2
"""
# It moves where the tune holds still.
COUNTER_MELODY = """
    F#4:2 E4:.5 F#4:.5 D4:1 | D4:2 F#4:.5 E4:.5 D4:1 | B3:2 G4:2 | G4:1 C4:1 C#4:1 E4:1
    F#4:2 E4:1 F#4:1 | F#4:2 G4:2 | F#4:1 D4:1 E4:1 A4:1 | G4:2 F#4:1.75
"""
DESCANT = "A5:7 -:17 | A5:4 | F#5:2 G5:2 | F#5:2 E5:2 | D5:3"
INTRODUCTION_HARMONY = "D2,D3,F#3,A3:4 | D2,D3,G3,B3:2 D2,E3,G3,A3:2"
BRIDGE = """
    A4:.5 D5:.5 | F#5:1.5 E5:.5 D5:1 B4:1 | C#5:1.5 D5:.5 C#5:1 A4:1
    B4:1 D5:1 G5:1.5 D5:.5 | F5:1.5 D5:.5 G5:1 E5:1
"""
BRIDGE_HARMONY = """
    B1,F#3,B3,D4:4 | F#2,F#3,A3,C#4:4 | G2,D3,G3,B3:4 | Bb1,F3,Bb3,D4:2 C2,E3,G3,C4:2
"""
DISTANT_MARCH = "6... ..33 5... .... "
MARCH = "8..4 6... 7.44 6.4. 8..4 6... 7344 5.56 "


def _reprise_from(beats: float) -> list[Note]:
    """The tune an octave higher, for a section that joins it this many beats in."""
    tune = octave_up(line(TUNE, REPRISE_BEAT - 1))
    return [note for note in tune if note.beat >= REPRISE_BEAT + beats]


def _strings_and_harp(players: stage.Stage) -> None:
    harmony = chords(" ".join((INTRODUCTION_HARMONY, TUNE_HARMONY, BRIDGE_HARMONY, TUNE_HARMONY)))
    for index, seat in enumerate((stage.BASSES, stage.CELLOS, stage.VIOLAS, stage.VIOLAS)):
        players.play(seat, voice(harmony, index), 0.9)
    players.play(stage.HARP, octave_up(figure(harmony, "01232321", "97786766", 0.5)))
    players.play(stage.VIOLINS, line(DESCANT), 0.22)
    players.play(stage.VIOLINS, line(BRIDGE, BRIDGE_BEAT - 1), 1.1)
    players.play(stage.VIOLINS, _reprise_from(0), 1.1)


def _brass(players: stage.Stage) -> None:
    players.play(stage.HORNS, line(TUNE, TUNE_BEAT - 1), 1.1)
    players.play(stage.HORNS, line("D4:4 F4:2 E4:2", BRIDGE_BEAT + 8), 0.65)
    players.play(stage.HORNS, line(COUNTER_MELODY, REPRISE_BEAT), 0.6)
    players.play(stage.TRUMPETS, _reprise_from(15), 0.5)
    for index in (1, 2):
        players.play(stage.TROMBONES, voice(chords(TUNE_HARMONY, REPRISE_BEAT), index), 0.6)


def _percussion(players: stage.Stage) -> None:
    players.play(stage.TIMPANI, line("D2:8 D2:15 A2:1 D2:11 A2:1 D2:4"), 0.8)
    players.play(stage.TIMPANI, roll(REPRISE_BEAT - 2, 2, 0.125, "C3"), 0.7)
    players.play(stage.TIMPANI, line("D2:4 G2:10 A2:1 A2:1 D2:8 A2:2 A2:2 D2:4", REPRISE_BEAT))
    players.play(stage.SNARE, rhythm(DISTANT_MARCH * 2, 0), 0.9)
    players.play(stage.SNARE, rhythm(DISTANT_MARCH * 4, TUNE_BEAT + 16), 0.7)
    players.play(stage.SNARE, roll(REPRISE_BEAT - 2, 2, 1 / 16), 0.7)
    players.play(stage.SNARE, rhythm(MARCH * 3 + "8..4 6... 7344 5.56 8", REPRISE_BEAT), 0.9)
    players.play(stage.CYMBAL, line("C4:2", REPRISE_BEAT - 2) + line("C4:2", REPRISE_BEAT + 20))


def theme(rng: Random) -> Signal:
    players = stage.Stage(rng, TEMPO, END_BEAT, DYNAMICS)
    _strings_and_harp(players)
    _brass(players)
    _percussion(players)
    return players.loop()
