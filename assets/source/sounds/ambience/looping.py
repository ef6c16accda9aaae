"""Ways to fill a loop that leave no seam."""

from collections.abc import Callable

import numpy as np

from ..dsp import Points, Random, Signal, equalise, gain, samples, timeline, unit_rms
from ..mastering import loudness
from ..mixing import add_at, wrap

SECONDS = 40


def endless_noise(rng: Random, decibels: Points) -> Signal:
    """Stereo noise of unit RMS, different in each ear."""
    return unit_rms(equalise(rng.standard_normal((2, samples(SECONDS))), decibels))


def turning(hertz: float) -> Signal:
    """The angle of an oscillator, tuned to the nearest pitch that fits whole cycles in the loop."""
    return 2 * np.pi * round(hertz * SECONDS) / SECONDS * timeline(SECONDS)


def drift(rng: Random, *hertz: float) -> Signal:
    """A wandering between -1 and 1, made of swings at these rates."""
    swings = [np.sin(turning(rate) + rng.uniform(0, 2 * np.pi)) for rate in hertz]
    return np.asarray(np.mean(swings, axis=0))


def now_and_then(rng: Random, count: int, event: Callable[[], Signal]) -> Signal:
    """Stereo events at uneven times and strengths, the strongest of about unit loudness."""
    track = np.zeros((2, samples(SECONDS * 2)))
    first = rng.random()
    for index in range(count):
        sound = event()
        start = (first + index + rng.uniform(0, 0.5)) * SECONDS / count % SECONDS
        add_at(track, sound * rng.uniform(0.6, 1) / loudness(sound), start)
    return wrap(track, SECONDS)


def blend(*parts: tuple[Signal, float]) -> Signal:
    """Mixes loops, each given as (loop, gain in decibels)."""
    return np.asarray(sum(loop * gain(decibels) for loop, decibels in parts))
