"""A ship's back breaks, and the last shell of a battle hangs in the air."""

import numpy as np
from scipy import signal

from ..dsp import (Points, Random, Signal, curve, fade, gliding_noise, phase, samples, saturate,
                   timeline, wander)
from ..mixing import layers
from ..reverb import HALL, OPEN_SEA
from .materials import blast, bubbles, burst, debris, groan, steel, thump, wash

BREATH_SECONDS = 0.78  # The game plays it this long before the shell lands.
BREATH_CHORD = (73.4, 110, 146.8, 220, 293.7, 440)  # Open fifths on D, before victory or defeat.


def _tear(rng: Random, seconds: float) -> Signal:
    """A seam unzips: rivets go ever faster, and each rings the plate."""
    time = timeline(seconds)
    rate = curve(time, {0: 22, seconds * 0.5: 80, seconds: 260})
    gone = np.floor(phase(rate * np.exp(0.4 * wander(rng, time, 40))) / (2 * np.pi))
    rivets = np.diff(gone, prepend=0) * rng.uniform(0.3, 1, len(time))
    plate = layers(0.15, (steel(rng, rng.uniform(420, 540), 0.02, modes=20), 0, 0),
                   (burst(rng, 900, 6000, 0.003), 0, 0))
    return saturate(signal.oaconvolve(rivets, plate), 2.2)


def break_up(rng: Random) -> Signal:
    """The keel cracks, the hull groans and tears, and its halves part and fall."""
    hertz = rng.uniform(68, 92)
    parting = rng.uniform(0.62, 0.74)
    wreck = layers(
        1.5,
        (burst(rng, 500, 5000, 0.006), -6, 0),
        (steel(rng, hertz * 2, 0.12), -6, 0),
        (groan(rng, 0.95, hertz, hertz * 1.45), -1, 0.02),
        (groan(rng, 0.55, hertz * 4.3, hertz * 5.6), -9, 0.2),
        (_tear(rng, parting - 0.1), -3, 0.1),
        (burst(rng, 400, 6000, 0.012), -1, parting),
        (steel(rng, hertz * 1.4, 0.22, modes=34), 0, parting),
        (thump(52, 0.11), -6, parting),
        (blast(rng, 0.7, {70: 0.25, 500: 0.12, 4000: 0.03}), -7, parting),
        (groan(rng, 0.6, hertz * 1.2, hertz * 0.55), -6, parting + 0.05),
        (debris(rng, 0.7, 40), -10, parting),
        (wash(rng, {0: 0, 0.2: 1, 0.7: 0}, {0: 600, 0.7: 1500}), -10, parting + 0.08),
        (bubbles(rng, 0.6, 40, 200, 1400), -13, parting + 0.15))
    return OPEN_SEA.surround(rng, wreck, -11)


def _strings(rng: Random, time: Signal) -> Signal:
    """Bows that tremble ever faster and lean sharp, growing bright as they press."""
    share = time / time[-1]
    chord = np.zeros_like(time)
    for hertz in BREATH_CHORD * 2:
        angle = phase(hertz * 2 ** (share ** 3 / 12) * (1 + 0.004 * wander(rng, time, 7)))
        tremble = 1 + 0.35 * np.sin(phase(8 + 9 * share) + rng.uniform(0, 6))
        bowed = np.sum([np.sin(n * (angle + hertz)) / n * (0.55 + 0.42 * share) ** n
                        for n in range(1, 15)], axis=0)
        chord += bowed * tremble
    return chord


def last_shot(rng: Random) -> Signal:
    """One heartbeat, then a breath drawn in and cut short, which leaves the blast a silence."""
    time = timeline(BREATH_SECONDS)
    rising = curve(time, {0: 0.12, 0.3: 0.3, 0.55: 0.6, BREATH_SECONDS: 1})
    throat: Points = {0.1: -30, 0.6: -9, 1: 0, 1.5: -10, 2.4: -7, 4: -19, 20: -46}
    low = rng.uniform(380, 460)
    breath = gliding_noise(rng, time, lambda seconds: low * 6 ** seconds, throat)
    cymbal = steel(rng, rng.uniform(560, 640), 0.9, modes=40)[:samples(BREATH_SECONDS)]
    swell = layers(
        BREATH_SECONDS,
        (thump(58, 0.06), -5, 0),
        (thump(52, 0.07), -8, 0.19),
        (breath * rising, -3, 0),
        (_strings(rng, time) * rising, 0, 0),
        (cymbal[::-1] * rising, -9, 0))
    return HALL.surround(rng, fade(swell, 0.002, 0.04), -17)
