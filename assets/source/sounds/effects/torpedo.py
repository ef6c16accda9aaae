"""A torpedo's run, and its end against a hull."""

import numpy as np

from ..dsp import (Points, Random, Signal, curve, dying_noise, fade, moving_lowpass, noise, phase,
                   saturate, timeline, wander)
from ..mixing import layers
from ..reverb import DEEP_WATER, OPEN_SEA
from .materials import blast, bubbles, burst, steel, thump, wash


def _propellers(rng: Random) -> Signal:
    """A geared turbine runs up, and two screws thrash the water, ever duller with distance."""
    time = timeline(1.35)
    speed = (1 - 0.55 * np.exp(-time / 0.09)) * curve(time, {0.3: 1, 1.35: 0.88})
    angle = phase(rng.uniform(690, 800) * speed * (1 + 0.004 * wander(rng, time, 30)))
    whine = np.sum([strength * np.sin(ratio * angle) for ratio, strength in
                    ((0.25, 0.45), (0.5, 0.35), (1, 1), (1.03, 0.4), (2, 0.4), (3.1, 0.2))], axis=0)
    beat = np.sin(phase(rng.uniform(19, 23) * speed))
    thrash = noise(rng, time, {60: -14, 350: 0, 1200: -3, 8000: -26}) * np.exp(0.8 * beat)
    run = moving_lowpass(whine * (1 + 0.3 * beat) + 0.35 * thrash, {0.2: 4500, 1.35: 800})
    return np.asarray(run * curve(time, {0: 0, 0.1: 1, 0.3: 0.8, 0.7: 0.45, 1.35: 0.1}))


def launch(rng: Random) -> Signal:
    """Air throws it from the tube. All but a fading run is over by 0.3 s, when it may strike."""
    time = timeline(0.5)
    air = dying_noise(rng, time, {100: -10, 700: -2, 3500: 0, 8000: -5, 16000: -22},
                      {300: 0.04, 3000: 0.075, 10000: 0.05})
    shot = layers(
        1.4,
        (steel(rng, rng.uniform(480, 560), 0.015, modes=10), -7, 0),
        (thump(rng.uniform(68, 80), 0.06), -4, 0.008),
        (burst(rng, 150, 480, 0.045), 0, 0.008),
        (air, -3, 0.012),
        (wash(rng, {0: 0, 0.03: 1, 0.25: 0}, {0: 1400, 0.25: 500}), -8, 0.13),
        (_propellers(rng), -5, 0.08),
        (bubbles(rng, 1.25, 170, 300, 2400), -7, 0.1))
    return DEEP_WATER.surround(rng, shot, -14)


def hit(rng: Random) -> Signal:
    """What water adds to an explosion: a hammer blow, a pulsing gas bubble, and a downpour.

    It leaves the first instant's treble to the explosion, and is brightest once that has faded.
    """
    size = rng.uniform(0.9, 1.12)
    muffled: Points = {50: 0.4, 220: 0.22, 700: 0.05, 3000: 0.008}
    depth = layers(
        1.8,
        (steel(rng, 120 / size, 0.12, modes=10), -5, 0),
        (thump(36 / size, 0.24), -2, 0.02),
        (blast(rng, 1.6, muffled), -2, 0.02),
        (thump(48 / size, 0.09), -5, 0.25 * size),
        (burst(rng, 110, 380, 0.06), -4, 0.25 * size),
        (thump(58 / size, 0.07), -10, 0.43 * size),
        (bubbles(rng, 1.0, 45, 90, 380), -9, 0.15))
    column = wash(rng, {0: 0, 0.2: 1, 0.6: 0}, {0: 400, 0.5: 3000})
    downpour = wash(rng, {0: 0, 0.25: 1, 0.5: 0.75, 1.25: 0.08}, {0: 3400, 0.4: 1900, 1.25: 1100})
    water = layers(
        1.8,
        (column, -5, 0.1),
        (downpour, 0, 0.55),
        *((fade(burst(rng, 250, 2200, 0.03), 0.008, 0.05), -5, start)
          for start in rng.uniform(0.72, 1.2, 4)),
        (bubbles(rng, 1.2, 600, 800, 7000), -6, 0.6))
    return layers(
        2.2,
        (saturate(DEEP_WATER.surround(rng, depth, -11), 1.8), 0, 0),
        (OPEN_SEA.surround(rng, water, -13), -2, 0))
