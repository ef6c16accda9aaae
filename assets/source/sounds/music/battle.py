"""The battle music, in D minor: a quiet bed, and a layer that plays in step on top of it."""

from dataclasses import replace

from ..dsp import Random, Signal
from . import stage
from .notation import chords, figure, line, octave_up, rhythm, roll, voice

TEMPO = 80
BEATS = 64
HARMONY = chords("""
    D2,D3,F3,A3:8  | D2,D3,F3,Bb3:8  | D2,D3,G3,Bb3:8   | D2,D3,F3,A3:8
    Bb1,D3,F3,Bb3:8 | G1,D3,G3,Bb3:8 | Eb2,Eb3,G3,Bb3:8 | A1,E3,A3,D4:4 A1,E3,G3,C#4:4
""")

# The opening of the main theme, turned to the minor and heard from far away.
HORN_CALLS = "-:15 A3:1 | D4:1.5 E4:.5 G4:4 F4:1 E4:1 | D4:4 -:20 | G4:1.5 F4:.5 Eb4:2 Bb3:3 -:1"
HARP_DROPS = """
    -:2 A4:1.5 D5:.5 E5:6 | F4:1.5 Bb4:.5 D5:16 | A4:1.5 F4:.5 D4:4 | F4:1.5 Bb4:.5 D5:6
    G4:1.5 D5:.5 Bb4:14 | E4:1.5 A4:.5 C#5:4
"""
HEARTBEAT = "7..4 .... .... .... .... .... .... .... "
LOW_DRUM = "9... ..6. .... 7... 9... ..6. .... 7.5. "
MIDDLE_DRUM = "...6 .... 8..5 ..5. ...6 .... 8.56 .6.7 "
SIDE_DRUM = "7.33 5.37 .33. 7.34 7.33 5.37 .334 5567 "


def bed(rng: Random) -> Signal:
    # Each chord swells and ebbs like a wave, so that the ear gets regular rests.
    tide = {float(beat): 0.42 if beat % 8 else 0.18 for beat in range(0, BEATS + 1, 4)}
    players = stage.Stage(rng, TEMPO, BEATS, tide)
    players.play(stage.BASSES, voice(HARMONY, 0))
    for index, seat in enumerate((stage.CELLOS, stage.VIOLAS, stage.VIOLAS), start=1):
        players.play(seat, voice(HARMONY, index), 0.8)
    players.play(stage.VIOLINS, line("-:32 D5:16 Eb5:8 D5:4 C#5:4"), 0.17)
    players.play(stage.HORNS, line(HORN_CALLS), 0.65)
    players.play(stage.HARP, line(HARP_DROPS), 1.2)
    players.play(stage.BASS_DRUM, rhythm(HEARTBEAT * 8, 0), 2.4)
    return players.loop(wet=-1)


def climax(rng: Random) -> Signal:
    players = stage.Stage(rng, TEMPO, BEATS, {0: 0.78, 28: 0.82, 32: 0.8, 60: 0.95, 64: 0.8})
    ostinato = figure(HARMONY, "3113112131131123", "9558558595585578", 0.25)
    players.play(stage.SPICCATO, [replace(note, beats=0.13) for note in octave_up(ostinato)], 1.2)
    pulse = figure(HARMONY, "0..0..0.0..0..0.", "9..7..8.", 0.25)
    players.play(stage.LOW_SPICCATO, octave_up(pulse))
    for index in (1, 2, 3):
        stabs = figure(HARMONY, f"{index}..{index}..{index}".ljust(32, "."), "9..7..9.", 0.25)
        players.play(stage.TROMBONES, stabs, 1.15)
    players.play(stage.VIOLINS, line("-:32 F5:6 D5:2 G5:8 G5:4 Bb5:4 A5:4 G5:2 E5:2"), 0.26)
    players.play(stage.TIMPANI, line("D2:8 D2:8 D2:8 D2:8 Bb2:8 G2:8 Eb2:8 A2:4"), 0.8)
    players.play(stage.TIMPANI, roll(BEATS - 2, 2, 0.125, "A2"), 0.7)
    players.play(stage.BASS_DRUM, rhythm(LOW_DRUM * 8, 0), 0.85)
    players.play(stage.TENOR_DRUM, rhythm(MIDDLE_DRUM * 8, 0))
    players.play(stage.SNARE, rhythm(SIDE_DRUM * 8, 0))
    players.play(stage.CYMBAL, line("-:30 C4:2 -:30 C4:2"))
    return players.loop(wet=-7)
