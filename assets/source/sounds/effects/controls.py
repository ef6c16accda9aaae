"""The interface: brass and Bakelite fittings, and ships moved by hand."""

from ..dsp import Random, Signal
from ..mixing import layers
from ..reverb import CHART_ROOM
from .materials import bubbles, burst, debris, steel, thump, wash


def hover(rng: Random) -> Signal:
    """One soft detent of a dial."""
    tick = layers(
        0.09,
        (burst(rng, 1200, 4000, 0.002), -6, 0),
        (steel(rng, rng.uniform(1050, 1200), 0.007, modes=4), 0, 0))
    return CHART_ROOM.surround(rng, tick, -14)


def click(rng: Random) -> Signal:
    """A heavy toggle switch: the press, then the latch."""
    hertz = rng.uniform(560, 640)
    switch = layers(
        0.16,
        (burst(rng, 1500, 7000, 0.0015), -5, 0),
        (steel(rng, hertz, 0.013, modes=9), 0, 0),
        (thump(hertz / 3, 0.011), -13, 0),
        (steel(rng, hertz * 2.6, 0.012, modes=6), -8, rng.uniform(0.024, 0.032)))
    return CHART_ROOM.surround(rng, switch, -12)


def refusal(rng: Random) -> Signal:
    """A lever that will not go: two dull knocks, the second lower."""
    hertz = rng.uniform(300, 325)
    gap = rng.uniform(0.105, 0.125)
    knocks = layers(
        0.36,
        (burst(rng, 400, 2000, 0.005), -8, 0),
        (steel(rng, hertz, 0.035, modes=7), -1, 0),
        (thump(hertz, 0.02), -8, 0),
        (burst(rng, 300, 1500, 0.005), -8, gap),
        (steel(rng, hertz * 0.75, 0.05, modes=7), 0, gap),
        (thump(hertz * 0.75, 0.03), -7, gap))
    return CHART_ROOM.surround(rng, knocks, -11)


def place(rng: Random) -> Signal:
    """A hull clanks down and pushes the water aside."""
    slosh = wash(rng, {0: 0, 0.09: 1, 0.22: 0.35, 0.33: 0.5, 0.72: 0},
                 {0: 500, 0.13: 1500, 0.7: 700})
    landing = layers(
        0.8,
        (burst(rng, 700, 5000, 0.004), -6, 0),
        (steel(rng, rng.uniform(220, 260), 0.1), 0, 0),
        (thump(105, 0.04), -13, 0),
        (slosh, -6, 0.02),
        (bubbles(rng, 0.65, 50, 350, 2400), -12, 0.07))
    return CHART_ROOM.surround(rng, landing, -12)


def lift(rng: Random) -> Signal:
    """A chain takes the weight, and water runs off the hull."""
    hoist = layers(
        0.4,
        (steel(rng, rng.uniform(480, 560), 0.03, modes=12), -2, 0),
        (steel(rng, rng.uniform(720, 820), 0.025, modes=10), -5, 0.05),
        (debris(rng, 0.2, 8), -14, 0.01),
        (wash(rng, {0: 0, 0.1: 1, 0.32: 0}, {0: 600, 0.3: 2400}), -5, 0),
        (bubbles(rng, 0.3, 14, 800, 3000), -11, 0.1))
    return CHART_ROOM.surround(rng, hoist, -12)
