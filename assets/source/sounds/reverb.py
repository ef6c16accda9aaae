"""Rooms, as convolution with synthetic impulse responses."""

from dataclasses import dataclass

import numpy as np
from scipy import signal

from .dsp import Points, Random, Signal, curve, dying_noise, gain, timeline, wander

TIME_CONSTANTS_IN_60_DB = 6.9


@dataclass(frozen=True)
class Room:
    reverb_times: Points  # Seconds to fall by 60 dB, by frequency.
    colour: Points
    predelay: float
    unevenness: float  # Open air returns separate rolling echoes; a hall is smooth.

    def impulse(self, rng: Random) -> Signal:
        time = timeline(max(self.reverb_times.values()) * 1.1)
        decays = {hertz: seconds / TIME_CONSTANTS_IN_60_DB
                  for hertz, seconds in self.reverb_times.items()}
        tail = dying_noise(rng, time, self.colour, decays)
        tail *= curve(time, {self.predelay: 0, self.predelay * 2: 1})
        tail *= np.exp(self.unevenness * wander(rng, time, 9))
        # Unit gain in the mid-range makes `wet` mean the same in every room.
        spectrum = np.abs(np.fft.rfft(tail))
        hertz = np.arange(len(spectrum)) / time[-1]
        return tail / float(np.sqrt(np.mean(spectrum[(hertz > 200) & (hertz < 1500)] ** 2)))

    def surround(self, rng: Random, sound: Signal, wet: float) -> Signal:
        """Adds the room at `wet` decibels, making the sound longer by the room's tail."""
        if sound.ndim == 2:
            return np.stack([self.surround(rng, channel, wet) for channel in sound])
        result: Signal = signal.oaconvolve(sound, self.impulse(rng)) * gain(wet)
        result[:len(sound)] += sound
        return result


HALL = Room({100: 2.9, 1000: 2.5, 4000: 1.7, 12000: 0.7},
            {40: -12, 200: -1, 2500: 0, 8000: -7, 18000: -24}, 0.022, 0.05)
OPEN_SEA = Room({80: 2.4, 700: 1.8, 3000: 0.9, 10000: 0.35},
                {30: -8, 120: 0, 1200: 0, 5000: -10, 16000: -28}, 0.045, 0.5)
DEEP_WATER = Room({100: 2.0, 1200: 2.0, 5000: 0.7},
                  {40: -10, 150: 0, 1400: 0, 6000: -24}, 0.03, 0.3)
CHART_ROOM = Room({150: 0.26, 2000: 0.2, 10000: 0.1},
                  {60: -12, 250: 0, 3000: 0, 14000: -16}, 0.004, 0.1)
