"""The ship's instruments: sonar, radio and klaxon."""

import numpy as np

from ..dsp import (Points, Random, Signal, bandpass, curve, equalise, fade, noise, phase,
                   saturate, strike, timeline, wander)
from ..mixing import add_at, layers
from ..reverb import CHART_ROOM, DEEP_WATER, OPEN_SEA
from .materials import burst, steel

SONAR_HERTZ = 880  # An A, which belongs to the key of all the music.
MORSE_UNIT = 0.036
MORSE_LETTERS = (".-", "-.", "..", ".-.", "-..", "..-")


def ping(rng: Random) -> Signal:
    """A rounded pulse, its scatter in the water, and a faint Doppler-shifted return."""
    time = timeline(1.0)
    angle = phase(SONAR_HERTZ * (1 + 0.012 * np.exp(-time / 0.02)))
    overtones = (0.1 * np.sin(2 * angle) + 0.04 * np.sin(2.76 * angle)) * np.exp(-time / 0.05)
    pulse = (np.sin(angle) + overtones) * strike(time, 0.005, 0.12)
    scatter = noise(rng, time, {500: -70, 830: -24, SONAR_HERTZ: 0, 930: -24, 1600: -70})
    sonar = layers(
        1.4,
        (pulse, 0, 0),
        (scatter * strike(time, 0.06, 0.3), -14, 0.02),
        (np.sin(angle * 0.985) * strike(time, 0.02, 0.1), -19, rng.uniform(0.36, 0.48)))
    return DEEP_WATER.surround(rng, sonar, -13)


def morse(rng: Random, time: Signal, letters: list[str], unit: float = MORSE_UNIT) -> Signal:
    """The keying envelope of a hand that is quick but not perfectly even."""
    key = np.zeros_like(time)
    position = 0.0
    for letter in letters:
        for mark in letter:
            length = unit * (3 if mark == "-" else 1) * rng.uniform(0.92, 1.08)
            add_at(key, fade(np.ones_like(timeline(length)), 0.005, 0.006), position)
            position += length + unit
        position += unit * 1.5
    return key


def radio(rng: Random) -> Signal:
    """The squelch opens, two letters come through the static, and it shuts."""
    time = timeline(0.7)
    letters = [MORSE_LETTERS[index] for index in rng.permutation(len(MORSE_LETTERS))[:2]]
    carrier = np.sin(phase(rng.uniform(690, 790) * (1 + 0.004 * wander(rng, time, 8))))
    static = rng.standard_normal(len(time)) * np.exp(0.4 * wander(rng, time, 60))
    received = layers(
        0.8,
        (burst(rng, 800, 3200, 0.02), 0, 0),
        (static, -6, 0),
        (carrier * morse(rng, time, letters), -14, 0.07),
        (burst(rng, 1000, 3000, 0.012), -3, 0.67))
    return CHART_ROOM.surround(rng, bandpass(saturate(received, 2.5), 400, 3000), -14)


def _klaxon(rng: Random) -> Signal:
    """A motor spins a ratchet against a diaphragm, and the horn gives it a vowel."""
    time = timeline(0.62)
    hertz = 294 - 170 * np.exp(-time / 0.085) - curve(time, {0.48: 0, 0.62: 70})
    angle = phase(hertz * (1 + 0.006 * wander(rng, time, 150)))
    rasp = np.sum([np.sin(n * angle + 0.1 * n * n) / n ** 0.7 for n in range(1, 26)], axis=0)
    rasp *= 1 + 0.2 * np.sin(angle / 4) + 0.15 * rng.standard_normal(len(time))
    horn: Points = {150: -18, 400: -4, 620: 2, 850: -4, 1200: 3, 1700: -8, 2400: -5, 7000: -28}
    return fade(equalise(rasp, horn), 0.02, 0.1)


def alarm(rng: Random) -> Signal:
    """Battle stations: the gong, and two blasts of the klaxon across the deck."""
    deck = layers(
        1.6,
        (steel(rng, 587, 0.25, modes=9), -6, 0),
        (_klaxon(rng), 0, 0),
        (steel(rng, 587, 0.2, modes=9), -8, 0.66),
        (_klaxon(rng), 0, 0.66))
    return OPEN_SEA.surround(rng, deck, -9)
