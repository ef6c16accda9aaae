"""The noises of one's own ship."""

import numpy as np

from ..dsp import (Random, Signal, bandpass, curve, equalise, fade, noise, phase, timeline,
                   unit_rms, wander)
from ..effects.materials import burst, groan, steel
from ..effects.signals import morse
from ..mixing import layers, pan
from ..reverb import CHART_ROOM, DEEP_WATER, OPEN_SEA
from .looping import endless_noise, turning

ENGINE_HERTZ = 36.7  # A D, under the key of the music.
CALL_SIGNS = ("-.-. --.- -.. .", "-. .--. -- -.-", "--.- ... .-.. .-.")


def engines(rng: Random) -> Signal:
    """Two shafts, never quite in step, so that the thrum slowly swells and sinks."""
    def shaft(hertz: float, beats: float) -> Signal:
        angle = turning(hertz)
        hum = sum(strength * np.sin(n * angle + rng.uniform(0, 6)) for n, strength in
                  ((2, 1), (3, 0.7), (4, 0.6), (6, 0.35), (8, 0.16), (12, 0.05)))
        churn = endless_noise(rng, {30: -12, 110: 0, 300: -5, 1500: -34, 8000: -70})[0]
        return np.asarray((hum + 0.7 * churn) * np.exp(0.3 * np.sin(turning(beats))))

    return unit_rms(pan(shaft(ENGINE_HERTZ, 2.4), -0.5)
                    + 0.7 * pan(shaft(ENGINE_HERTZ + 0.075, 2.475), 0.5))


def creak(rng: Random) -> Signal:
    """The frames take the strain of a roll, and give it back."""
    hertz = rng.uniform(26, 58)
    strain = layers(
        3.4,
        (groan(rng, rng.uniform(1.1, 1.7), hertz, hertz * 1.7), 0, 0),
        (groan(rng, rng.uniform(0.7, 1.1), hertz * 0.8, hertz * 0.45), -5, rng.uniform(1.7, 2.1)),
        (steel(rng, rng.uniform(110, 150), 0.09, modes=8), -9, 1.55))
    muffled = equalise(strain, {400: 0, 1200: -3, 4000: -20})
    return DEEP_WATER.surround(rng, pan(muffled, rng.uniform(-0.7, 0.7)), -8)


def halyard(rng: Random) -> Signal:
    """A clip swings against the mast a few times, and settles."""
    mast = steel(rng, rng.uniform(780, 1050), 0.07, modes=9)
    starts = np.cumsum(rng.uniform(0.17, 0.42, rng.integers(3, 6)))
    taps = layers(
        2.7,
        *((part, level - 2 * index + rng.uniform(-3, 0), start)
          for index, start in enumerate(starts)
          for part, level in ((mast, 0), (burst(rng, 500, 3500, 0.004), -5))))
    return OPEN_SEA.surround(rng, pan(taps, rng.uniform(-0.8, 0.8)), -14)


def flag(rng: Random) -> Signal:
    """Bunting fills, and flutters faster the harder it is blown."""
    time = timeline(3.5)
    blown = curve(time, {0: 0, rng.uniform(0.9, 1.8): 1, 3.5: 0})
    flaps = np.sin(phase((5 + 6 * blown) * np.exp(0.18 * wander(rng, time, 6))))
    cloth = noise(rng, time, {60: -10, 220: 0, 900: -4, 3000: -13, 12000: -34})
    return pan(cloth * np.exp(1.7 * flaps + 0.3 * wander(rng, time, 9)) * blown,
               rng.uniform(-0.7, 0.7))


def wireless(rng: Random) -> Signal:
    """A far station fades in and out, heard through the door of the radio room."""
    time = timeline(4.4)
    key = morse(rng, time, CALL_SIGNS[rng.integers(len(CALL_SIGNS))].split(), unit=0.075)
    carrier = np.sin(phase(rng.choice([698, 880]) * (1 + 0.002 * wander(rng, time, 2))))
    static = bandpass(rng.standard_normal(len(time)), 500, 2200)
    received = (carrier * key + 0.5 * static) * np.exp(0.3 * wander(rng, time, 1.5))
    return CHART_ROOM.surround(rng, pan(fade(received, 0.7, 1.4), 0.55), -3)
