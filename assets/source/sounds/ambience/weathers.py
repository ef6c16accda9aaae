"""The five weathers. Whatever could be picked out and counted is kept rare and faint."""

from ..dsp import Random, Signal
from . import air, distance, ship, water
from .looping import blend, drift, now_and_then


def dawn(rng: Random) -> Signal:
    """A glassy calm: ripples against the hull, and gulls a long way off."""
    return blend(
        # Two trains of ripples, which fall in and out of step.
        (now_and_then(rng, 17, lambda: water.lap(rng, 720)), 0),
        (now_and_then(rng, 23, lambda: water.lap(rng, 1100)), -4),
        (now_and_then(rng, 6, lambda: water.wave(rng, 9, 1000, -12)), -6),
        (now_and_then(rng, 4, lambda: distance.gull(rng)), -6),
        (air.wind(rng, drift(rng, 0.025, 0.075), 900), -17),
        (water.depths(rng), -13))


def noon(rng: Random) -> Signal:
    """Under way in a fresh breeze: a brisk wash, halyards and bunting."""
    gusts = drift(rng, 0.05, 0.125, 0.2, 0.325)
    return blend(
        (now_and_then(rng, 13, lambda: water.wave(rng, 5, 1250, -11)), 0),
        (now_and_then(rng, 14, lambda: water.lap(rng, 650)), -8),
        (now_and_then(rng, 7, lambda: ship.halyard(rng)), -4),
        (now_and_then(rng, 4, lambda: ship.flag(rng)), -4),
        (air.wind(rng, gusts, 620), -8),
        (air.rigging(rng, gusts, 590, 880), -22),
        (water.depths(rng), -11))


def sunset(rng: Random) -> Signal:
    """The wind has dropped, and left a long slow swell that rocks a bell buoy."""
    return blend(
        (now_and_then(rng, 5, lambda: water.wave(rng, 13, 520, -19)), 0),
        (now_and_then(rng, 9, lambda: water.lap(rng, 480)), -10),
        (now_and_then(rng, 3, lambda: distance.bell_buoy(rng)), 1),
        (water.depths(rng), -9))


def night(rng: Random) -> Signal:
    """A darkened ship at slow ahead: her engines, her frames, and somebody's Morse."""
    return blend(
        (ship.engines(rng), -4),
        (now_and_then(rng, 7, lambda: water.wave(rng, 9, 420, -20)), -4),
        (now_and_then(rng, 12, lambda: water.lap(rng, 400)), -8),
        (now_and_then(rng, 5, lambda: ship.creak(rng)), 1),
        (now_and_then(rng, 2, lambda: ship.wireless(rng)), -10))


def storm(rng: Random) -> Signal:
    """A gale in the rigging, rain, and heavy seas. Thunder is an effect, to follow the flash."""
    gusts = drift(rng, 0.05, 0.075, 0.175, 0.275, 0.45)
    return blend(
        (now_and_then(rng, 7, lambda: water.heavy_sea(rng)), 2),
        (now_and_then(rng, 3, lambda: ship.creak(rng)), -8),
        (now_and_then(rng, 90, lambda: air.drip(rng)), -21),
        (air.wind(rng, gusts, 420), -5),
        (air.rigging(rng, gusts, 350, 520, 790, 1180), -9),
        (air.rain(rng, gusts), -9),
        (water.depths(rng), -6))
