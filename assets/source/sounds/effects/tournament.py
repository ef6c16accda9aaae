"""A winner moves up the bracket, and the champion is saluted."""

import numpy as np

from ..dsp import Random, Signal, curve, fade, gain, noise, timeline, unit_peak, wander
from ..mixing import add_at, layers, pan
from ..music import fanfares
from ..reverb import CHART_ROOM, OPEN_SEA
from .combat import gun
from .honours import bell
from .materials import burst, steel, thump

STAMP_SECONDS = 0.4  # The same in every take, so that the picture can land on it.


def advance(rng: Random) -> Signal:
    """A card is pushed along its brass rail to the stop, and a stamp comes down on it."""
    time = timeline(rng.uniform(0.3, 0.33))
    slide = noise(rng, time, {200: -18, 900: -4, rng.uniform(2000, 2800): 0, 6000: -7, 15000: -26})
    slide *= np.exp(0.3 * wander(rng, time, 140))
    slide *= curve(time / time[-1], {0: 0.3, 0.65: 1, 1: 0.6})
    table = layers(
        0.75,
        (burst(rng, 900, 4000, 0.003), -17, 0),
        (fade(slide, 0.04, 0.02), -12, 0.005),
        (steel(rng, rng.uniform(1500, 1900), 0.012, modes=6), -16, time[-1]),
        (burst(rng, 180, 1700, 0.016), 0, STAMP_SECONDS),
        (burst(rng, 1500, 6000, 0.003), -8, STAMP_SECONDS),
        (thump(rng.uniform(92, 112), 0.035), -3, STAMP_SECONDS),
        (steel(rng, rng.uniform(200, 250), 0.035, modes=12), -3, STAMP_SECONDS),
        # The stamp's spring lets go.
        (steel(rng, rng.uniform(900, 1150), 0.025, modes=7), -19,
         STAMP_SECONDS + rng.uniform(0.1, 0.13)))
    return CHART_ROOM.surround(rng, table, -10)


def champion(rng: Random) -> Signal:
    """The bell calls the hands, the band plays, and three guns salute its last chord."""
    beat = 60 / fanfares.CHAMPION_TEMPO
    arrival = fanfares.CHAMPION_ARRIVAL
    parade = unit_peak(fanfares.champion(rng))
    for beats, decibels in ((0, -10), (0.5, -9), (arrival + 2, -11), (arrival + 2.5, -10)):
        stroke = unit_peak(OPEN_SEA.surround(rng, bell(rng), -11))
        add_at(parade, pan(stroke, -0.3) * gain(decibels), beats * beat)
    for beats, position, decibels in ((0, -0.5, -4), (1.5, 0.6, -5), (3.5, 0, -3)):
        add_at(parade, pan(unit_peak(gun(rng)), position) * gain(decibels),
               (arrival + beats) * beat)
    return parade
