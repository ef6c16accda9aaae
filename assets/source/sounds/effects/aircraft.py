"""Dive bombers. Each bomb's landing is a sound of its own."""

import numpy as np

from ..dsp import (Points, Random, Signal, curve, equalise, fade, gliding_noise, noise, phase,
                   saturate, sculpt, timeline, wander)
from ..mixing import layers
from ..reverb import OPEN_SEA
from .materials import burst, steel

SECONDS = 2.1
CYLINDERS = 9
# Engine pitch in octaves: it climbs through the dive, then falls as the plane passes overhead.
FLIGHT: Points = {0: 0, 0.2: 0.04, 0.45: 0.25, 0.75: 0.62, 0.88: 0.68, 1.0: 0.3, 1.15: 0.02,
                  1.5: -0.08, SECONDS: -0.2}
NEARNESS: Points = {0: 0.35, 0.15: 0.65, 0.5: 0.8, 0.75: 1, 1: 0.55, 1.55: 0.6, SECONDS: 0.3}


def _flight(time: Signal) -> Signal:
    """The pitch as a ratio, with the corners of `FLIGHT` rounded off."""
    shifts = np.linspace(-0.06, 0.06, 13)
    return np.asarray(2 ** np.mean([curve(time + shift, FLIGHT) for shift in shifts], axis=0))


def _radial(rng: Random, hertz: float) -> Signal:
    """Exhaust pulses at `hertz` from cylinders that never match, which is a radial's growl."""
    time = timeline(SECONDS)
    firings = phase(hertz * _flight(time) * (1 + 0.003 * wander(rng, time, 14))) / (2 * np.pi)
    strength = rng.uniform(0.55, 1, CYLINDERS)[firings.astype(int) % CYLINDERS]
    within = firings % 1
    pulses = strength * (1 - np.exp(-within / 0.03)) * np.exp(-within / 0.16)
    exhaust = pulses * (1 + 0.14 * noise(rng, time, {300: 0, 2500: -3, 12000: -22}))
    blades = 0.12 * np.sin(np.pi * firings)
    cowling: Points = {20: -40, 70: -4, 200: 0, 500: 5, 1100: 6, 2600: 3, 9000: -12}
    engine = saturate(equalise(exhaust - exhaust.mean() + blades, cowling), 2)

    def through_air(seconds: Signal, pitch: Signal) -> Signal:
        near = curve(seconds, NEARNESS)
        return np.asarray(near / (1 + (pitch / (600 + 5000 * near ** 2)) ** 2))

    return sculpt(engine, through_air)


def _howl(rng: Random) -> Signal:
    """Wind through the perforated dive brakes."""
    time = timeline(1.2)
    base = rng.uniform(430, 490)

    def pitch(seconds: Signal) -> Signal:
        return np.asarray(base * _flight(seconds) ** 1.7)

    angle = phase(pitch(time) * (1 + 0.006 * wander(rng, time, 70)))
    tone = np.sum([np.sin(n * angle) / n ** 1.3 for n in range(1, 6)], axis=0)
    band: Points = {0.2: -30, 0.8: -12, 1: 0, 1.3: -12, 2: -6, 2.6: -15, 14: -34}
    wind = gliding_noise(rng, time, pitch, band)
    return np.asarray(layers(1.2, (tone, -2, 0), (wind, 0, 0))
                      * curve(time, {0.15: 0, 0.5: 0.4, 0.82: 1, 0.95: 0.5, 1.15: 0}))


def _bomb(rng: Random) -> Signal:
    """The clack of the release, and a thin whistle that stops dead."""
    time = timeline(0.42)
    hertz = rng.uniform(2900, 3500) * 2 ** (-1.0 * (time / 0.42) ** 1.3)
    angle = phase(hertz * (1 + 0.004 * wander(rng, time, 200)))
    fins = (np.sin(angle) + 0.12 * np.sin(2 * angle)) * np.exp(0.2 * wander(rng, time, 50))
    return layers(
        0.42,
        (burst(rng, 800, 4000, 0.003), -4, 0),
        (steel(rng, rng.uniform(600, 760), 0.012, modes=7), -5, 0),
        (fins * curve(time, {0: 0, 0.08: 0.4, 0.36: 1}), 0, 0))


def air_strike(rng: Random) -> Signal:
    """Three planes in line come in, dive, let go, and climb away."""
    hertz = rng.uniform(98, 112)
    raid = layers(
        SECONDS,
        (_radial(rng, hertz), 0, 0),
        (_radial(rng, hertz * 0.93), -6, 0.16),
        (_radial(rng, hertz * 1.09), -9, 0.33),
        (_howl(rng), -3, 0),
        (_howl(rng), -10, 0.2),
        *((_bomb(rng), -12, landing - 0.41) for landing in (0.95, 1.15, 1.35)))
    return fade(OPEN_SEA.surround(rng, raid, -15), 0.04, 0.1)
