"""The life of a shell, and the death of a ship."""

import numpy as np

from ..dsp import Points, Random, Signal, curve, fade, noise, phase, sculpt, timeline, wander
from ..mixing import layers
from ..reverb import DEEP_WATER, OPEN_SEA
from .materials import blast, bubbles, burst, debris, groan, steel, thump, wash


def gun(rng: Random) -> Signal:
    """Two barrels fire a moment apart, the breech recoils, and the report rolls away."""
    size = rng.uniform(0.88, 1.12)
    decays: Points = {60: 0.24 * size, 400: 0.14 * size, 2000: 0.075, 9000: 0.035}
    thunder = blast(rng, 1.4, {100: 0.6, 800: 0.45, 2500: 0.22, 8000: 0.08})
    report = layers(
        1.5,
        (burst(rng, 600, 8000, 0.007), -1, 0),
        (burst(rng, 300, 1900, 0.035), 1, 0),
        (blast(rng, 1.4, decays), 0, 0.002),
        (blast(rng, 1.2, decays), -6, rng.uniform(0.04, 0.08)),
        (fade(thunder, 0.15, 0.3), -13, 0.08),
        (thump(56 / size, 0.1), -9, 0),
        (steel(rng, 330 / size, 0.07), -20, rng.uniform(0.24, 0.32)))
    return OPEN_SEA.surround(rng, report, -6)


def whistle(rng: Random) -> Signal:
    """A spinning shell: a fluttering edge tone inside torn air, falling as it passes."""
    time = timeline(0.45)
    top = rng.uniform(1750, 2150)

    def pitch(seconds: Signal) -> Signal:
        return np.asarray(top * 2 ** (-1.15 * (seconds / 0.45) ** 1.4))

    angle = phase(pitch(time) * (1 + 0.007 * wander(rng, time, 120)))
    spin = 1 + 0.25 * np.sin(2 * np.pi * rng.uniform(32, 44) * time)
    tone = (np.sin(angle) + 0.16 * np.sin(2 * angle) + 0.2 * np.sin(1.06 * angle)) * spin
    air = sculpt(rng.standard_normal(len(time)),
                 lambda seconds, hertz: 1 / (1 + ((hertz / pitch(seconds) - 1) * 7) ** 2))
    rush = noise(rng, time, {80: -20, 500: 0, 2000: -6, 12000: -30})
    flight = layers(0.45, (tone, -4, 0), (air, 0, 0), (rush * (0.2 + time), -5, 0))
    return fade(flight * curve(time, {0: 0.35, 0.3: 1}), 0.012, 0.02)


def splash(rng: Random) -> Signal:
    """The slap of entry, the gulp of the cavity, a rising column, and its rain."""
    size = rng.uniform(0.85, 1.18)
    column = wash(rng, {0: 0, 0.02: 1, 0.14: 0.8, 0.35: 0.25, 0.7: 0},
                  {0: 600 / size, 0.12: 1900 / size, 0.6: 2800})
    collapse = wash(rng, {0: 0, 0.2 * size: 1, 0.55: 0.35, 1.2: 0}, {0: 2600, 1.2: 900})
    water = layers(
        1.5,
        (burst(rng, 400, 5000, 0.012), -2, 0),
        (thump(88 / size, 0.055), -10, 0.004),
        (column, 0, 0),
        (bubbles(rng, 0.4, 16, 150, 520), -8, 0.02),
        (collapse, -9, 0.27),
        (bubbles(rng, 1.3, 420, 700, 6000), -13, 0.15))
    return OPEN_SEA.surround(rng, water, -13)


def explosion(rng: Random) -> Signal:
    """Armour is pierced, the charge bursts, something else goes up, and debris falls."""
    size = rng.uniform(0.88, 1.15)
    decays: Points = {60: 0.5 * size, 400: 0.33 * size, 2000: 0.2, 9000: 0.09}
    fireball = layers(
        2.4,
        (burst(rng, 900, 9000, 0.009), -1, 0),
        (steel(rng, 270 / size, 0.2, modes=34), -5, 0),
        (thump(46 / size, 0.19), -6, 0.01),
        (blast(rng, 2.3, decays), 0, 0.012),
        (blast(rng, 1.6, {80: 0.3, 900: 0.16, 7000: 0.04}), -5, rng.uniform(0.12, 0.24)),
        (debris(rng, 0.6, 130), -6, 0.02),
        (debris(rng, 1.9, 70), -14, 0.35))
    return OPEN_SEA.surround(rng, fireball, -8)


def sinking(rng: Random) -> Signal:
    """Bulkheads burst, the hull bends and cries, and the sea closes over it."""
    hertz = rng.uniform(85, 115)
    muffled: Points = {60: 0.35, 400: 0.18, 1500: 0.07, 6000: 0.02}
    flood = wash(rng, {0: 0, 0.8: 0.8, 1.4: 1, 2.8: 0}, {0: 1500, 1.2: 900, 2.8: 300})
    wreck = layers(
        3.2,
        (blast(rng, 1.5, muffled), -6, 0),
        (blast(rng, 1.5, muffled), -11, rng.uniform(0.35, 0.55)),
        (steel(rng, hertz * 1.3, 0.35), -7, 0),
        (groan(rng, 2.2, hertz, hertz * 0.55), 0, 0.15),
        (groan(rng, 1.2, hertz * 3.1, hertz * 2.2), -7, rng.uniform(0.6, 0.9)),
        (groan(rng, 1.1, 34, 19), -10, 1.3),
        (steel(rng, hertz, 0.25), -10, rng.uniform(1.2, 1.6)),
        (flood, -11, 0.3),
        (bubbles(rng, 2.2, 260, 220, 2000), 0, 1.25))
    return DEEP_WATER.surround(rng, wreck, -10)
