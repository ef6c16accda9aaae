"""The ambience of open water."""

import numpy as np

from ..dsp import Points, Random, Signal, equalise, gain, samples, timeline, unit_rms
from ..mixing import add_at, pan, wrap
from .materials import bubbles, wash

SECONDS = 32
WAVES = 6
LAPS = 16


def _endless_noise(rng: Random, decibels: Points) -> Signal:
    return unit_rms(equalise(rng.standard_normal((2, samples(SECONDS))), decibels))


def _gusts(rng: Random, cycles: tuple[int, ...]) -> Signal:
    """A slowly varying gain, made of whole cycles so that it meets itself at the seam."""
    turn = 2 * np.pi * timeline(SECONDS) / SECONDS
    swings = [np.sin(count * turn + rng.uniform(0, 2 * np.pi)) for count in cycles]
    return np.asarray(np.exp(0.8 * np.mean(swings, axis=0)))


def _wave(rng: Random) -> Signal:
    """A swell that gathers, breaks from one side to the other, and fizzes out."""
    wave = np.zeros((2, samples(9)))
    crest = rng.uniform(2, 3)
    brightness = rng.uniform(600, 950)
    for delay, side in zip((0, 0.35), rng.permutation([-0.7, 0.7])):
        body = wash(rng, {0: 0, crest * 0.6: 0.3, crest: 1, crest + 1.6: 0.45, 8: 0},
                    {0: 220, crest: brightness * 0.7, crest + 1: brightness, 8: 1500})
        add_at(wave, pan(unit_rms(body), side), delay)
        fizz = unit_rms(bubbles(rng, 5, 700, 900, 7000)) * gain(-19)
        add_at(wave, pan(fizz, side), crest + delay)
    return wave


def _lap(rng: Random) -> Signal:
    """Water slapping a hull close by."""
    slap = wash(rng, {0: 0, 0.22: 1, 0.5: 0.35, 1.2: 0}, {0: 300, 0.3: 800, 1.2: 500})
    gurgle = bubbles(rng, 1.2, 30, 280, 1500)
    return pan(unit_rms(slap) + 0.5 * unit_rms(gurgle), rng.uniform(-0.8, 0.8))


def swell_and_wind(rng: Random) -> Signal:
    water = np.zeros((2, samples(SECONDS + 10)))
    for index in range(WAVES):
        start = (index + rng.uniform(0, 0.35)) * SECONDS / WAVES
        add_at(water, _wave(rng) * rng.uniform(0.65, 1), start)
    for index in range(LAPS):
        start = (index + rng.random()) * SECONDS / LAPS
        add_at(water, _lap(rng) * rng.uniform(0.15, 0.4), start)
    deep = _endless_noise(rng, {25: -10, 70: 0, 250: -6, 1000: -22, 8000: -50})
    sea = unit_rms(wrap(water, SECONDS)) + gain(-5) * deep * _gusts(rng, (3, 5))
    for hertz in (390, 560, 830):
        wind = _endless_noise(rng, {hertz / 3: -36, hertz * 0.85: -12, hertz: 0,
                                    hertz * 1.15: -12, hertz * 8: -44})
        sea += gain(-19) * wind * _gusts(rng, (1, 2, 5, 7)) ** 2
    return sea
