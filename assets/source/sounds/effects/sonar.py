"""A sonar sweep, and the two answers that the sea can give."""

import numpy as np

from ..dsp import Random, Signal, curve, fade, noise, phase, saturate, strike, timeline, wander
from ..mixing import layers
from ..reverb import CHART_ROOM, DEEP_WATER, Room
from .materials import bubbles, burst, steel, thump, wash

SWEEP_HERTZ = 1175  # A D: in the music's key, and a fourth above the ping that marks a turn.
SOUND_CHANNEL = Room({100: 1.2, 1200: 2.6, 3500: 1.8, 8000: 0.5},
                     {40: -14, 200: -2, 2400: 0, 9000: -22}, 0.025, 0.35)


def _scatter(rng: Random, time: Signal, hertz: float) -> Signal:
    """A tone as it comes back from countless small things that all move a little."""
    return noise(rng, time, {hertz * 0.5: -64, hertz * 0.93: -22, hertz: 0,
                             hertz * 1.07: -22, hertz * 2: -64})


def _transmission(rng: Random) -> Signal:
    """The transducer knocks, swoops up to pitch, holds it, and rings on against itself."""
    time = timeline(1.1)
    angle = phase(SWEEP_HERTZ * (1 - 0.22 * np.exp(-time / 0.022)))
    beating = np.sin(angle) + 0.3 * np.sin(angle * rng.uniform(1.006, 1.009))
    shimmer = sum(strength * np.sin(ratio * angle) * np.exp(-time / decay)
                  for ratio, strength, decay in ((0.5, 0.2, 0.2), (2, 0.22, 0.3),
                                                 (2.98, 0.1, 0.2), (4.17, 0.06, 0.08)))
    held = np.exp(-np.maximum(time - 0.11, 0) / 0.19)
    return layers(
        1.1,
        (burst(rng, 1500, 6000, 0.003), -12, 0),
        (thump(110, 0.04), -13, 0),
        (fade((beating + shimmer) * held, 0.004, 0.1), 0, 0),
        (_scatter(rng, time, SWEEP_HERTZ) * strike(time, 0.08, 0.35), -12, 0.04))


def _power(rng: Random) -> Signal:
    """The hum of a motor-generator that runs up to speed."""
    time = timeline(1.3)
    angle = phase(147 - 95 * np.exp(-time / 0.06))
    hum = np.sum([np.sin(n * angle + rng.uniform(0, 6)) / n for n in range(1, 9)], axis=0)
    return np.asarray(hum * curve(time, {0: 0, 0.07: 1, 0.25: 0.3, 1.3: 0.1}))


def sweep(rng: Random) -> Signal:
    """The set is switched on and sends two pings. No echo, since that would tell the result."""
    switch = layers(
        0.2,
        (burst(rng, 900, 7000, 0.003), -2, 0),
        (steel(rng, rng.uniform(380, 440), 0.02, modes=12), 0, 0),
        (steel(rng, rng.uniform(1300, 1500), 0.008, modes=6), -6, rng.uniform(0.04, 0.055)))
    pings = layers(1.3, (_transmission(rng), -1.5, 0.14), (_transmission(rng), 0, 0.64))
    return layers(
        1.6,
        (CHART_ROOM.surround(rng, switch, -10), -2, 0),
        (_power(rng), -15, 0.01),
        (SOUND_CHANNEL.surround(rng, pings, -13), 0, 0),
        (wash(rng, {0: 0, 0.3: 1, 1.4: 0.7}, {0: 260, 1.4: 420}), -23, 0.05))


def _echo(rng: Random, hertz: float, decay: float) -> Signal:
    """A ping made hard and ragged by a steel hull, and sharp by that hull's approach."""
    time = timeline(decay * 7)
    angle = phase(hertz * (1 + 0.003 * wander(rng, time, 60) - 0.05 * np.exp(-time / 0.01)))
    tone = np.sin(angle + 0.9 * np.exp(-time / decay) * np.sin(angle * 0.5))
    tone *= 1 + 0.3 * np.sin(2 * np.pi * rng.uniform(26, 32) * time)
    return saturate((tone + 0.25 * _scatter(rng, time, hertz)) * strike(time, 0.002, decay), 1.7)


def contact(rng: Random) -> Signal:
    """The hull answers: a deep clang under three quick echoes that climb."""
    gap = rng.uniform(0.105, 0.12)
    answer = layers(
        0.9,
        (burst(rng, 700, 5000, 0.004), -8, 0),
        (steel(rng, rng.uniform(190, 215), 0.2, modes=16), -5, 0),
        (thump(73, 0.07), -11, 0),
        (_echo(rng, 1319, 0.035), -2, 0),
        (_echo(rng, 1397, 0.035), -1, gap),
        (_echo(rng, 1760, 0.12), 0, gap * 2),
        (thump(73, 0.07), -12, gap * 2))
    return DEEP_WATER.surround(rng, answer, -11)


def clear(rng: Random) -> Signal:
    """Nothing answers: the last of the scatter sinks into a sigh of open water."""
    time = timeline(0.6)
    water = layers(
        0.6,
        (wash(rng, {0: 0, 0.06: 1, 0.2: 0.7, 0.6: 0.05},
              {0: rng.uniform(1300, 1600), 0.25: 550, 0.6: 240}), 0, 0),
        (_scatter(rng, time, SWEEP_HERTZ / 2) * strike(time, 0.03, 0.16), -7, 0),
        (bubbles(rng, 0.45, 7, 260, 700), -11, 0.1))
    return DEEP_WATER.surround(rng, water, -10)
