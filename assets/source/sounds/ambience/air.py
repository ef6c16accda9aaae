"""Wind and rain. `gusts` is a drift from -1 to 1, shared by all that one wind moves."""

import numpy as np

from ..dsp import Points, Random, Signal, equalise, phase, samples, unit_rms
from ..effects.materials import burst, steel
from ..mixing import layers, pan
from .looping import SECONDS, drift, endless_noise


def wind(rng: Random, gusts: Signal, hertz: float) -> Signal:
    """A gust is brighter as well as louder, and reaches one ear before the other."""
    passing = np.stack([gusts, np.roll(gusts, samples(0.35))])
    body = endless_noise(rng, {hertz / 12: -14, hertz / 2: 0, hertz: -3, hertz * 16: -44})
    edge = endless_noise(rng, {hertz / 3: -24, hertz * 2: 0, hertz * 5: -8, hertz * 20: -30})
    return unit_rms(body * np.exp(0.7 * passing) + 0.45 * edge * np.exp(1.5 * passing))


def _wire(rng: Random, gusts: Signal, hertz: float) -> Signal:
    """A wire sheds eddies at a rate that follows the wind, so its note rises in a gust."""
    angle = phase(hertz * 2 ** (0.4 * gusts + 0.03 * drift(rng, 0.7, 1.15, 1.9)))
    angle *= 2 * np.pi * round(angle[-1] / (2 * np.pi)) / angle[-1]
    breath = endless_noise(rng, {hertz / 80: 0, hertz / 25: -12, hertz / 2: -60, hertz * 4: -120})
    note = breath[0] * np.sin(angle) + breath[1] * np.cos(angle)
    return np.asarray(note * np.exp(1.6 * gusts + drift(rng, 0.05, 0.125)))


def rigging(rng: Random, gusts: Signal, *pitches: float) -> Signal:
    """Stays and aerials singing across the deck, the thin ones faintest."""
    wires = [pan(_wire(rng, np.roll(gusts, samples(0.3 * side)), hertz), side) / hertz ** 0.8
             for hertz, side in zip(pitches, rng.permutation(np.linspace(-0.7, 0.7, len(pitches))))]
    return unit_rms(np.sum(wires, axis=0))


def rain(rng: Random, gusts: Signal) -> Signal:
    """A hiss on the water, with the nearest drops heard one by one. Dull, so as not to tire."""
    def drops(per_second: int, colour: Points) -> Signal:
        shape = (2, samples(SECONDS))
        falls = rng.random(shape) < per_second / samples(1)
        return unit_rms(equalise(falls * rng.uniform(-1, 1, shape) ** 3, colour))

    hiss = drops(5000, {200: -24, 1200: -4, 3000: 0, 7000: -6, 15000: -22})
    patter = drops(160, {150: -20, 700: 0, 1800: 0, 6000: -12, 15000: -30})
    return unit_rms(hiss * np.exp(0.6 * gusts) + 0.5 * patter)


def drip(rng: Random) -> Signal:
    """A big drop falls from the mast onto a steel hood."""
    tap = layers(
        0.25,
        (burst(rng, 900, 4000, 0.002), -4, 0),
        (steel(rng, rng.uniform(600, 1300), 0.016, modes=6), 0, 0))
    return pan(tap, rng.uniform(-0.9, 0.9))
