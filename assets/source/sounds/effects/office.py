"""The plotting room's paperwork. These are heard often, so they are short and dull-edged."""

import numpy as np

from ..dsp import Random, Signal, curve, equalise, fade, noise, samples, timeline, wander
from ..mixing import add_at, layers
from ..reverb import CHART_ROOM
from .materials import burst, steel, thump


def _crinkle(rng: Random, seconds: float, count: int) -> Signal:
    """A sheet flexes by many tiny buckles."""
    track = np.zeros(samples(seconds))
    for share in rng.beta(2, 2.5, count):
        hertz = rng.uniform(1200, 4000)
        buckle = burst(rng, hertz, hertz * 2.2, rng.uniform(0.0005, 0.002))
        add_at(track, buckle * rng.lognormal(0, 0.6), share * seconds)
    return track


def paper(rng: Random) -> Signal:
    """A sheet flexes through the air, pats down on the table, and slides to rest."""
    landing = rng.uniform(0.08, 0.12)
    time = timeline(rng.uniform(0.2, 0.27))
    slide = noise(rng, time, {200: -20, 1100: -3, 2800: 0, 6000: -6, 15000: -24})
    slide *= np.exp(0.3 * wander(rng, time, 180)) * curve(time / time[-1], {0: 1, 0.6: 0.6, 1: 0})
    air = noise(rng, timeline(landing + 0.04), {100: -12, 600: 0, 2500: -5, 12000: -24})
    sheet = layers(
        0.42,
        (fade(air, landing, 0.03), -8, 0),
        (_crinkle(rng, landing + 0.08, 26), -6, 0),
        (burst(rng, 220, 1800, 0.011), 0, landing),
        (thump(rng.uniform(115, 140), 0.016), -11, landing),
        (fade(slide, 0.03, 0.03), -8, landing))
    return CHART_ROOM.surround(rng, sheet, -13)


def _letter(rng: Random, frame: Signal) -> Signal:
    """The selector trips, a type bar hits the platen and shakes the `frame`, and drops back."""
    return layers(
        0.1,
        (burst(rng, 1500, 5000, 0.001), -12, 0),
        (burst(rng, 600, 3800, 0.003), 0, 0.014),
        (steel(rng, rng.uniform(1100, 1500), 0.005, modes=5), -7, 0.014),
        (frame, -4, 0.014),
        (thump(170, 0.008), -10, 0.014),
        (burst(rng, 900, 3000, 0.002), -13, rng.uniform(0.042, 0.05)))


def typing(rng: Random) -> Signal:
    """A teleprinter takes down two short words over the whirr of its motor."""
    time = timeline(0.58)
    motor = noise(rng, time, {60: -8, 240: 0, 900: -6, 6000: -28})
    motor *= 1 + 0.5 * np.sin(2 * np.pi * 60 * time)
    frame = steel(rng, rng.uniform(330, 380), 0.013, modes=10)
    step = rng.uniform(0.062, 0.072)
    space = rng.integers(2, 5)
    machine = layers(
        0.65,
        (fade(motor, 0.04, 0.2), -21, 0),
        *((_letter(rng, frame), -14 if index == space else rng.uniform(-4, 0), step * index)
          for index in range(7)))
    return CHART_ROOM.surround(rng, equalise(machine, {3000: 0, 12000: -12}), -11)
