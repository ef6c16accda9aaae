"""What carries across the water."""

import numpy as np

from ..dsp import Random, Signal, curve, equalise, fade, phase, timeline, wander
from ..effects.armoury import BELL_PARTIALS
from ..effects.materials import burst
from ..mixing import layers, pan
from ..reverb import OPEN_SEA

BUOY_HERTZ = 587.3  # A D, whose minor third belongs to the music too.


def _cry(rng: Random, seconds: float, hertz: float) -> Signal:
    """A gull's voice cracks upwards, holds, and sags, growing hoarse as it does."""
    time = timeline(seconds)
    share = time / seconds
    contour = curve(share, {0: 0.68, 0.1: 0.97, 0.22: 1.04, 0.55: 0.95, 0.85: 0.76, 1: 0.62})
    angle = phase(hertz * contour * (1 + 0.012 * wander(rng, time, 130)))
    voice = np.sum([np.sin(n * angle) / n ** 0.7 for n in range(1, 8)], axis=0)
    voice *= 1 + 0.35 * share * np.sin(angle / 2) + 0.15 * wander(rng, time, 260)
    throat = equalise(voice, {500: -16, 1200: -3, 2300: 0, 3400: -5, 8000: -30})
    return fade(throat, seconds * 0.12, seconds * 0.45)


def gull(rng: Random) -> Signal:
    """One long cry, then a few short ones that tail away."""
    hertz = rng.uniform(980, 1320)
    first = rng.uniform(0.4, 0.65)
    starts = first + np.cumsum(rng.uniform(0.25, 0.33, rng.integers(0, 5)))
    call = layers(
        2.6,
        (_cry(rng, first, hertz), 0, 0),
        *((_cry(rng, rng.uniform(0.16, 0.22), hertz * (0.97 - 0.025 * index)), -2 - 2 * index,
           start) for index, start in enumerate(starts)))
    return OPEN_SEA.surround(rng, pan(call, rng.uniform(-0.9, 0.9)), -3)


def _toll(rng: Random) -> Signal:
    time = timeline(6)
    ring = np.zeros_like(time)
    for ratio, strength, decay in BELL_PARTIALS:
        angle = 2 * np.pi * BUOY_HERTZ * ratio * time + rng.uniform(0, 6)
        beating = np.sin(angle) + 0.4 * np.sin(angle + 2 * np.pi * (0.7 + 1.3 * ratio) * time)
        ring += strength * rng.uniform(0.7, 1.3) * beating * np.exp(-time / (decay * 4.5))
    return layers(6, (fade(ring, 0.002, 2), 0, 0), (burst(rng, 700, 2800, 0.004), -12, 0))


def bell_buoy(rng: Random) -> Signal:
    """A swell tips it one way, and it strikes more softly on the way back."""
    tolls = layers(8, (_toll(rng), 0, 0), (_toll(rng), rng.uniform(-9, -3), rng.uniform(1, 1.9)))
    return OPEN_SEA.surround(rng, pan(tolls, -0.45), -6)
