"""Plucked and struck instruments. They ring for their own time, whatever the written length.

Each is a `stage.Instrument`, so it takes a pitch and a length even where it has no use for them.
"""

import numpy as np

from ..dsp import (Points, Random, Signal, dying_noise, fade, noise, phase, strike, timeline,
                   unit_peak)
from ..mixing import pan

# Frequency ratio, level and decay time. The kettle pulls the main modes nearly into tune.
TIMPANI_MODES = ((0.62, 0.5, 0.08), (1, 1, 0.75), (1.5, 0.7, 0.6), (1.68, 0.25, 0.12),
                 (1.98, 0.5, 0.5), (2.44, 0.3, 0.35), (2.9, 0.22, 0.28), (3.36, 0.14, 0.2),
                 (3.85, 0.1, 0.16), (4.4, 0.07, 0.12))
MEMBRANE_RATIOS = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.6, 5.4)


def _finish(sound: Signal, force: float) -> Signal:
    return pan(unit_peak(fade(sound, 0.0008, 0.15)) * force * 2, 0)


def harp(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    decay = 0.95 * (220 / hertz) ** 0.45
    time = timeline(decay * 4.5)
    point = rng.uniform(0.27, 0.36)
    string = 0.05 * noise(rng, time, {80: -6, 350: 0, 5000: -30}) * np.exp(-time / 0.012)
    for number in range(1, min(14, int(9000 / hertz))):
        level = np.sin(np.pi * number * point) / number ** (2 - 0.7 * force)
        stiffened = hertz * number * (1 + 3e-5 * number ** 2)
        string += (level * np.sin(2 * np.pi * stiffened * time)
                   * strike(time, 0.0015, decay / number ** 0.8))
    return _finish(string, force)


def timpani(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    time = timeline(2.8)
    angle = phase(hertz * (1 + 0.025 * force * np.exp(-time / 0.09)))
    mallet = noise(rng, time, {60: -4, 250: 0, 900: -9, 5000: -36})
    head = 0.6 * force * mallet * strike(time, 0.001, 0.03)
    for ratio, level, decay in TIMPANI_MODES:
        head += (level * force ** (0.2 * ratio) * strike(time, 0.002, decay)
                 * np.sin(angle * ratio + rng.uniform(0, 2 * np.pi)))
    return _finish(head, force)


def _membrane(rng: Random, time: Signal, hertz: float, decay: float) -> Signal:
    angle = phase(hertz * rng.uniform(0.98, 1.02) * (1 + 0.2 * np.exp(-time / 0.025)))
    modes = [np.sin(angle * ratio) * np.exp(-time * ratio ** 0.7 / decay)
             * rng.uniform(0.6, 1) / ratio ** 0.7 for ratio in MEMBRANE_RATIOS]
    return unit_peak(np.sum(modes, axis=0))


def snare(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    """A deep field drum with loose gut snares."""
    time = timeline(0.5)
    wires = noise(rng, time, {150: -14, 600: -2, 2800: 0, 6500: -5, 16000: -24})
    return _finish(_membrane(rng, time, 185, 0.05) + 0.5 * wires * strike(time, 0.002, 0.06), force)


def bass_drum(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    time = timeline(1.8)
    beater = noise(rng, time, {50: 0, 300: 0, 1200: -14, 5000: -40}) * strike(time, 0.002, 0.04)
    return _finish(_membrane(rng, time, 55, 0.36) + 0.3 * force * beater, force)


def tenor_drum(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    time = timeline(0.8)
    stick = noise(rng, time, {100: -6, 700: 0, 2500: -8, 9000: -30}) * strike(time, 0.0005, 0.015)
    return _finish(_membrane(rng, time, 110, 0.16) + 0.35 * force * stick, force)


def cymbal(rng: Random, hertz: float, seconds: float, force: float) -> Signal:
    """A suspended cymbal, rolled up through the written length and then left to ring."""
    time = timeline(seconds + 3.5)
    colour: Points = {200: -22, 500: -6, 3500: 0, 8000: -3, 17000: -22}
    swell = np.minimum(time / seconds, 1) ** 3
    sides = [dying_noise(rng, time, colour, {500: 9, 4000: 4, 14000: 2}) for _ in range(2)]
    ring = np.exp(-np.maximum(time - seconds, 0) / 0.8)
    return unit_peak(fade(np.stack(sides) * swell * ring, 0.002, 0.5)) * force * 2
