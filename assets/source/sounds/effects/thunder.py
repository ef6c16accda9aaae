"""Thunder, at any distance."""

import numpy as np

from ..dsp import (Random, Signal, fade, moving_lowpass, noise, samples, saturate, strike, timeline,
                   wander)
from ..mixing import add_at, layers
from ..reverb import OPEN_SEA
from .materials import burst

SECONDS = 4.5


def _peals(rng: Random, distance: float) -> Signal:
    """Each bend of the bolt is heard in turn, later and duller the farther off it is."""
    time = timeline(SECONDS)
    level = 0.2 * strike(time, 0.3, 1.8)
    for start in (0, *rng.uniform(0.25, 2.9, 8)):
        peal = strike(time, 0.02 + 0.16 * distance, rng.uniform(0.14, 0.36))
        add_at(level, peal * np.exp(-start * (0.6 - 0.45 * distance)), start)
    roll = noise(rng, time, {25: -8, 70: 2, 200: 0, 600: -7, 2000: -17, 9000: -34})
    roll *= level * np.exp(0.35 * wander(rng, time, 13) + 0.2 * wander(rng, time, 60))
    top = 3200 * 0.13 ** distance
    return moving_lowpass(saturate(roll, 2), {0: top, 1.5: top / 2, SECONDS: 260})


def _rip(rng: Random) -> Signal:
    """The nearest branches arrive as separate cracks, like cloth torn. A gun has only one."""
    track = np.zeros(samples(0.9))
    for share in rng.beta(1.7, 3.5, 110):
        hertz = rng.uniform(300, 1800) * (1 - 0.6 * share)
        crack = burst(rng, hertz, hertz * 4, rng.uniform(0.002, 0.008))
        add_at(track, crack * rng.lognormal(0, 0.5), share * 0.85)
    return saturate(track, 2)


def thunder(rng: Random, distance: float) -> Signal:
    """`distance` runs from 0, overhead, to 1, on the horizon."""
    sky = layers(SECONDS, (_rip(rng), -4 - 36 * distance, 0), (_peals(rng, distance), 0, 0.12))
    return fade(OPEN_SEA.surround(rng, sky, -5), 0.02, 0.1)
