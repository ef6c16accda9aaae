"""Many guns fired together. Each shell's landing is a sound of its own."""

import numpy as np

from ..dsp import (Points, Random, Signal, curve, fade, gliding_noise, phase, saturate, timeline,
                   wander)
from ..mixing import layers
from ..reverb import OPEN_SEA
from .materials import blast, burst, debris, steel, thump


def _torn_air(rng: Random, envelope: Points, centre: Points, flutter: Points) -> Signal:
    """A band of noise about `centre`, chopped `flutter` times a second by a shell's spin."""
    time = timeline(max(envelope))
    band: Points = {0.1: -34, 0.6: -12, 1: 0, 1.4: -11, 2.1: -7, 3: -19, 30: -56}
    air = gliding_noise(rng, time, lambda seconds: curve(seconds, centre), band)
    spin = np.sin(phase(curve(time, flutter) * (1 + 0.05 * wander(rng, time, 12))))
    return np.asarray(air * np.exp(0.7 * spin) * curve(time, envelope))


def _cruiser_gun(rng: Random) -> Signal:
    """A high-velocity gun is nearly all crack, and is over before the next one fires."""
    size = rng.uniform(0.9, 1.1)
    report = layers(
        0.5,
        (burst(rng, 1400, 11000, 0.005), 0, 0),
        (burst(rng, 500, 3200, 0.014), 1, 0),
        (blast(rng, 0.5, {80: 0.05 * size, 500: 0.03 * size, 3000: 0.02, 9000: 0.012}), -3, 0),
        (thump(125 / size, 0.022), -7, 0),
        (steel(rng, 620 / size, 0.04, modes=14), -13, 0.003))
    return saturate(report, 2.2)


def straddle(rng: Random) -> Signal:
    """Three cruiser guns, three shells ripping away, and the empty cases on the deck."""
    top = rng.uniform(3600, 4300)
    rips = [_torn_air(rng, {0: 0, 0.1: 0.5, 0.3: 1, 0.38: 0},
                      {0: top * share, 0.38: top * share * 0.36}, {0: 95, 0.38: 60})
            for share in (1, 0.87, 0.75)]
    thunder = blast(rng, 1.1, {100: 0.3, 800: 0.25, 2500: 0.12, 8000: 0.05})
    salvo = layers(
        1.3,
        *((_cruiser_gun(rng), rng.uniform(-1, 0), 0.06 * gun) for gun in range(3)),
        *((rip, -8, 0.1 + 0.06 * gun) for gun, rip in enumerate(rips)),
        (fade(thunder, 0.12, 0.3), -19, 0.08),
        *((steel(rng, rng.uniform(850, 1250), 0.05, modes=7), -27, start)
          for start in (0.66, 0.75, 0.87)))
    return OPEN_SEA.surround(rng, salvo, -12)


def _heavy_gun(rng: Random) -> Signal:
    """The body is kept short, so that nine in a row are still heard as nine."""
    size = rng.uniform(0.85, 1.18)
    report = layers(
        0.8,
        (burst(rng, 500, 6500, 0.007), -2, 0),
        (burst(rng, 170, 1100, 0.026 * size), 2, 0),
        (blast(rng, 0.8, {60: 0.06, 300: 0.04 * size, 1500: 0.026, 8000: 0.016}), 0, 0.001),
        (thump(62 / size, 0.035), -6, 0))
    return saturate(report, 2)


def broadside(rng: Random) -> Signal:
    """Three triple turrets ripple, the ship shudders, and the shells go over like a train."""
    top = rng.uniform(560, 680)
    train = _torn_air(rng, {0: 0, 0.3: 0.6, 0.55: 1, 0.95: 0.8, 1.35: 0},
                      {0: top, 0.5: top * 0.8, 1.35: top * 0.33}, {0: 24, 1.35: 11})
    rails = _torn_air(rng, {0: 0, 0.5: 1, 0.8: 0.6, 1.1: 0},
                      {0: top * 3.2, 1.1: top * 1.2}, {0: 37, 1.1: 21})
    thunder = blast(rng, 2.1, {70: 1.1, 400: 0.7, 1500: 0.3, 6000: 0.08})
    # The first gun of each turret is its loudest, and the last turret leaves room for landings.
    levels = (1, -1, -1, 0.5, -1.5, -1.5, -1.5, -3.5, -3.5)
    salvo = layers(
        2.2,
        *((_heavy_gun(rng), level, 0.08 * gun) for gun, level in enumerate(levels)),
        (thump(38, 0.16), -12, 0),
        (steel(rng, rng.uniform(95, 115), 0.35), -17, 0.02),
        (debris(rng, 0.9, 40), -23, 0.1),
        (saturate(train, 2.4), -8, 0.25),
        (rails, -12, 0.3),
        (fade(thunder, 0.5, 0.4), -13, 0.1))
    return OPEN_SEA.surround(rng, salvo, -12)
