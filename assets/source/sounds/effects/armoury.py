"""Choosing a weapon, and being told that one can be had."""

import numpy as np

from ..dsp import Random, Signal, curve, fade, noise, timeline, wander
from ..mixing import layers
from ..reverb import CHART_ROOM, Room
from .materials import burst, steel, thump

BELL_HERTZ = 1568  # A G: in the music's key, and a note that no sonar sound uses.
# Ratio to the strike note, strength and decay. The minor third is what makes it a bell.
BELL_PARTIALS = ((0.25, 0.12, 0.4), (0.5, 0.45, 0.32), (0.595, 0.4, 0.24), (0.75, 0.15, 0.16),
                 (1, 1, 0.22), (1.5, 0.5, 0.13), (2.07, 0.4, 0.09), (2.7, 0.28, 0.06),
                 (3.4, 0.2, 0.04), (4.2, 0.14, 0.03), (5.1, 0.1, 0.02))
TURRET = Room({150: 0.35, 1500: 0.32, 10000: 0.12}, {60: -10, 300: 0, 2500: 0, 14000: -16},
              0.006, 0.15)


def arm(rng: Random) -> Signal:
    """A breech: the catch lifts, the block slides over its ratchet, slams home and locks."""
    time = timeline(0.09)
    slide = noise(rng, time, {300: -20, 1500: -4, 2600: 0, 5000: -6, 14000: -24})
    slide *= np.exp(0.4 * wander(rng, time, 300)) * curve(time, {0: 0.3, 0.08: 1})
    shut = rng.uniform(0.085, 0.1)
    breech = layers(
        0.32,
        (burst(rng, 1200, 7000, 0.002), -7, 0),
        *((steel(rng, rng.uniform(800, 900) * (1 + 0.12 * tooth), 0.009, modes=8),
           -3 - tooth, 0.024 * tooth) for tooth in range(3)),
        (slide, -10, 0.005),
        (burst(rng, 500, 6000, 0.005), -2, shut),
        (steel(rng, rng.uniform(165, 190), 0.06, modes=30), 0, shut),
        (thump(85, 0.028), -6, shut),
        (steel(rng, rng.uniform(1400, 1600), 0.02, modes=6), -7, shut + 0.065))
    return TURRET.surround(rng, breech, -10)


def _bell(rng: Random) -> Signal:
    """No bell is quite round, so each partial is a pair that beats."""
    time = timeline(0.7)
    ring = np.zeros_like(time)
    for ratio, strength, decay in BELL_PARTIALS:
        hertz = BELL_HERTZ * ratio
        pair = (np.sin(2 * np.pi * hertz * time + rng.uniform(0, 6))
                + 0.35 * np.sin(2 * np.pi * (hertz + rng.uniform(3, 8)) * time))
        ring += strength * rng.uniform(0.8, 1.2) * pair * np.exp(-time / decay)
    return layers(0.7, (fade(ring, 0.0008, 0.1), 0, 0), (burst(rng, 2000, 8000, 0.0015), -9, 0))


def ready(rng: Random) -> Signal:
    """Two bells, struck as a pair in the way that a ship keeps time."""
    bells = layers(0.75, (_bell(rng), -2.5, 0), (_bell(rng), 0, rng.uniform(0.15, 0.175)))
    return CHART_ROOM.surround(rng, bells, -12)
