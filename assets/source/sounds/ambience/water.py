"""The sea, from a ripple to a breaker."""

import numpy as np

from ..dsp import Random, Signal, fade, gain, samples, unit_rms
from ..effects.materials import blast, bubbles, wash
from ..mixing import add_at, layers, pan
from .looping import drift, endless_noise


def depths(rng: Random) -> Signal:
    """The murmur of all the water too far away to be told apart."""
    murmur = endless_noise(rng, {25: -12, 80: 0, 250: -3, 1000: -16, 8000: -42})
    return np.asarray(murmur * np.exp(0.5 * drift(rng, 0.075, 0.125)))


def lap(rng: Random, hertz: float) -> Signal:
    """A ripple slaps the hull close by, gulps, and drips back."""
    rise = rng.uniform(0.12, 0.3)
    slap = wash(rng, {0: 0, rise: 1, rise + 0.2: 0.35, 1.5: 0},
                {0: hertz * 0.4, rise: hertz * rng.uniform(0.8, 1.3), 1.5: hertz * 0.7})
    ripple = layers(
        1.8,
        (slap, 0, 0),
        (bubbles(rng, 0.7, 16, hertz * 0.35, hertz * 1.3), -3, rise * 0.6),
        (bubbles(rng, 1.4, 45, hertz * 1.3, hertz * 6), -8, rise))
    return pan(ripple, rng.uniform(-0.8, 0.8))


def wave(rng: Random, seconds: float, hertz: float, foam: float) -> Signal:
    """It gathers, breaks from one side to the other, and leaves `foam` decibels of fizz."""
    track = np.zeros((2, samples(seconds + 0.5)))
    crest = seconds * rng.uniform(0.27, 0.38)
    hertz *= rng.uniform(0.8, 1.25)
    for delay, side in zip((0, 0.4), rng.permutation([-0.7, 0.7])):
        body = wash(rng, {0: 0, crest * 0.6: 0.3, crest: 1, crest * 1.6: 0.45, seconds: 0},
                    {0: hertz * 0.3, crest: hertz * 0.7, crest * 1.4: hertz, seconds: hertz * 1.8})
        add_at(track, pan(unit_rms(body), side), delay)
        fizz = bubbles(rng, seconds - crest, round(seconds * 70), 900, 7000)
        add_at(track, pan(unit_rms(fizz) * gain(foam), side), crest + delay)
    return track


def heavy_sea(rng: Random) -> Signal:
    """The bow buries itself, and the spray comes down along the deck."""
    track = unit_rms(wave(rng, 7, 620, -18))
    side = rng.uniform(-0.5, 0.5)
    # Slow to start, so that nobody takes it for a gun.
    weight = fade(blast(rng, 3.5, {60: 1.3, 300: 0.8, 1200: 0.25, 6000: 0.05}), 0.6, 1)
    spray = wash(rng, {0: 0, 0.5: 1, 1.1: 0.6, 3: 0}, {0: 1500, 0.6: 3200, 3: 1800})
    add_at(track, pan(unit_rms(weight), side) * 1.1, 1.9)
    add_at(track, pan(unit_rms(spray), -side) * 0.8, 2.8)
    return track
