"""Stars, medals and changes of rank.

They follow a fanfare in D major or D minor, so they lean on D and A, which belong to both.
"""

import numpy as np

from ..dsp import (Random, Signal, curve, equalise, fade, noise, phase, strike, timeline, unit_peak,
                   wander)
from ..mixing import layers
from ..music import struck, sustained
from ..reverb import CHART_ROOM, HALL, OPEN_SEA
from .materials import burst, steel, thump

D2, A2, D3, D4, A4, D5, A5, D6, A6, D7 = (73.42, 110, 146.83, 293.66, 440, 587.33, 880, 1174.66,
                                          1760, 2349.32)
# Ratio to the strike note, strength and decay in seconds.
Partials = tuple[tuple[float, float, float], ...]
CHIME: Partials = ((0.5, 0.2, 0.2), (1, 1, 0.2), (1.5, 0.35, 0.16), (2, 0.45, 0.13),
                   (2.76, 0.3, 0.06), (4.07, 0.22, 0.045), (5.4, 0.14, 0.025))
# A bell's minor third is kept faint and brief, or it would sour the victory's major chord.
SHIPS_BELL: Partials = ((0.25, 0.16, 0.7), (0.5, 0.55, 0.55), (0.595, 0.16, 0.09),
                        (0.75, 0.28, 0.35), (1, 1, 0.42), (1.5, 0.6, 0.26), (2, 0.45, 0.2),
                        (2.66, 0.35, 0.12), (3.37, 0.26, 0.08), (4.15, 0.18, 0.05),
                        (5.1, 0.12, 0.035), (6.3, 0.08, 0.02))


def _ring(rng: Random, hertz: float, partials: Partials, seconds: float) -> Signal:
    """Cast brass is never quite even, so each partial is a pair that beats."""
    time = timeline(seconds)
    ring = np.zeros_like(time)
    for ratio, strength, decay in partials:
        pair = (np.sin(2 * np.pi * hertz * ratio * time + rng.uniform(0, 6))
                + 0.3 * np.sin(2 * np.pi * (hertz * ratio + rng.uniform(2, 6)) * time))
        ring += strength * rng.uniform(0.75, 1.25) * pair * strike(time, 0.0004, decay)
    return ring


def _note(instrument: sustained.Section, rng: Random, hertz: float, seconds: float,
          force: float) -> Signal:
    return np.asarray(instrument(rng, hertz, seconds, force).mean(axis=0))


def _snare(rng: Random) -> Signal:
    return np.asarray(struck.snare(rng, 0, 0, 1).mean(axis=0))


def star(rng: Random) -> Signal:
    """A stamp comes down on the chart table, and the brass rings under it."""
    stamp = layers(
        0.6,
        (burst(rng, 200, 1800, 0.01), -2, 0),
        (thump(rng.uniform(95, 115), 0.03), -2, 0),
        (steel(rng, rng.uniform(210, 250), 0.018, modes=10), -7, 0),
        (burst(rng, 2500, 9000, 0.0015), -10, 0.012),
        (_ring(rng, D6, CHIME, 0.6), 0, 0.012))
    return HALL.surround(rng, CHART_ROOM.surround(rng, stamp, -13), -18)


def medal(rng: Random) -> Signal:
    """The pin snaps shut, the medal swings against it, and trumpets salute."""
    pin = layers(
        0.5,
        (burst(rng, 2000, 9000, 0.0015), -3, 0),
        (steel(rng, D7, 0.03, modes=6), -2, 0),
        (steel(rng, A6, 0.08, modes=7), 0, 0.06),
        (steel(rng, A6, 0.05, modes=7), -9, 0.135))
    figure = ((A4, 0.07, -5, 0.2), (D5, 0.07, -4, 0.32), (A5, 0.5, 0, 0.44), (D5, 0.5, -5, 0.44))
    salute = layers(
        1.5,
        *((_note(sustained.TRUMPETS, rng, hertz, seconds, 0.92), level, start)
          for hertz, seconds, level, start in figure),
        (_note(sustained.HORNS, rng, D4, 0.5, 0.8), -10, 0.44),
        (_note(sustained.TROMBONES, rng, D3, 0.5, 0.8), -11, 0.44),
        (_ring(rng, D7, CHIME, 0.7), -13, 0.44))
    return layers(1.8, (CHART_ROOM.surround(rng, pin, -12), -1, 0),
                  (HALL.surround(rng, salute, -8), 0, 0))


def _pipe(rng: Random) -> Signal:
    """A bosun's call: the hand closes to lift the note, the tongue trills, and it falls away."""
    time = timeline(1.15)
    trill = np.sin(2 * np.pi * 19 * time) * curve(time, {0.5: 0, 0.56: 1, 0.86: 1, 0.92: 0})
    hertz = curve(time, {0: A6 * 0.93, 0.04: A6, 0.2: A6, 0.3: D7, 0.93: D7, 1.06: A6})
    angle = phase(hertz * (1 + 0.018 * trill + 0.003 * wander(rng, time, 40)))
    # Breath that is modulated by the tone follows it as it slides.
    rasp = noise(rng, time, {20: 0, 200: 0, 1500: -30})
    tone = np.sin(angle) * (1 + 0.13 * rasp) + 0.07 * np.sin(2 * angle) + 0.03 * np.sin(3 * angle)
    air = noise(rng, time, {600: -24, 2400: 0, 6000: -6, 14000: -24})
    effort = curve(time, {0: 0.6, 0.2: 0.75, 0.34: 1, 0.9: 0.9, 1.15: 0.45}) * (1 + 0.3 * trill)
    return fade((tone + 0.05 * air) * effort, 0.025, 0.09)


def promotion(rng: Random) -> Signal:
    """The side is piped, and the drums answer with a ruffle."""
    strokes = 11
    deck = layers(
        2,
        (_pipe(rng), -11, 0),
        *((_snare(rng), -14 + 0.8 * index - 2 * (index % 2), 0.86 + 0.04 * index)
          for index in range(strokes)),
        (_snare(rng), 0, 1.34),
        (struck.timpani(rng, D3, 0, 0.9).mean(axis=0), -3, 1.34),
        (thump(D2, 0.07), -8, 1.34))
    return OPEN_SEA.surround(rng, deck, -11)


def demotion(rng: Random) -> Signal:
    """A drum with a cloth on its head, and a horn that sags from A to D."""
    drum = equalise(unit_peak(struck.tenor_drum(rng, 0, 0, 0.6).mean(axis=0)), {400: 0, 2500: -22})
    time = timeline(0.85)
    angle = phase(curve(time, {0.24: 2 * A2, 0.42: D3}) * (1 + 0.003 * wander(rng, time, 14)))
    dulling = curve(time, {0: 0.45, 0.1: 0.3, 0.85: 0.75})
    horn = np.sum([np.sin(n * angle + 0.07 * n * n) * np.exp(-n * dulling) for n in range(1, 28)],
                  axis=0)
    horn += 0.012 * noise(rng, time, {100: -10, 600: 0, 5000: -30})
    room = layers(
        1,
        (drum, 0, 0),
        (fade(horn, 0.05, 0.3), -3, 0.06),
        (drum, -5, 0.44),
        (_note(sustained.BASSES, rng, D2, 0.3, 0.6), -12, 0.42))
    return HALL.surround(rng, room, -13)


def bell(rng: Random) -> Signal:
    """A stroke of the ship's bell, which is larger and slower than the armoury's."""
    return layers(1.2, (_ring(rng, D6, SHIPS_BELL, 1.2), 0, 0),
                  (burst(rng, 1500, 8000, 0.002), -7, 0),
                  (steel(rng, 420, 0.012, modes=8), -11, 0))


def best(rng: Random) -> Signal:
    """Two strokes of the bell."""
    return OPEN_SEA.surround(rng, layers(1.2, (bell(rng), -2, 0), (bell(rng), 0, 0.29)), -13)
