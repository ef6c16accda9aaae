"""Bowed and blown instruments, played by sections of slightly different players."""

from dataclasses import dataclass, replace

import numpy as np

from ..dsp import RATE, Points, Random, Signal, curve, fade, noise, response, timeline, wander
from ..mixing import pan

TABLE_SIZE = 2048
HIGHEST_PARTIAL = 13000  # Far enough below Nyquist that vibrato cannot alias.
CENT = 2 ** (1 / 1200) - 1
DYNAMIC_LAYERS = 6


@dataclass(frozen=True)
class Section:
    players: int
    blend: float  # Level of the others beside the leader. Equal horns would cancel each other.
    formants: Points  # The instrument's fixed resonances, in decibels by frequency.
    slope: float  # Partial n of the reed, lip or string has amplitude n ** -slope.
    soft_cutoff: float
    loud_cutoff: float
    attack: float
    release: float
    detune: float  # This and the next two are in cents.
    vibrato: float
    scoop: float
    breath: float  # Level of the bow or air noise.
    body_ripple: float  # Depth of a wooden body's narrow resonances, in decibels.

    def __call__(self, rng: Random, hertz: float, seconds: float, force: float) -> Signal:
        time = timeline(seconds + self.release)
        sound = np.zeros((2, len(time)))
        seats = sorted(np.linspace(-0.55, 0.55, self.players), key=abs)
        levels = np.array([1] + [self.blend] * (self.players - 1))
        for seat, level in zip(seats, levels / np.linalg.norm(levels)):
            effort = self._effort(rng, time, seconds)
            sound += pan(self._player(rng, time, hertz, effort * force) * effort * level, seat)
        air = noise(rng, time, {100: -20, 1500: 0, 4000: -3, 14000: -28})
        air *= self._effort(rng, time, seconds) * (1 + 2 * np.exp(-time / 0.08))
        return (sound + pan(air * self.breath, 0)) * force

    def _effort(self, rng: Random, time: Signal, seconds: float) -> Signal:
        """One player's attack, swell through the note, and release."""
        arch = curve(time, {0: 0.85, seconds * 0.45: 1, seconds: 0.8})
        attack = min(self.attack * rng.uniform(0.7, 1.4), seconds * 0.6)
        return fade(arch * (1 + 0.05 * wander(rng, time, 4)), attack, self.release)

    def _player(self, rng: Random, time: Signal, hertz: float, effort: Signal) -> Signal:
        sway = np.sin(2 * np.pi * (rng.uniform(4.8, 6.2) * time + rng.random()))
        sway *= curve(time, {0.05: 0.2, 0.5: 1})
        cents = (self.detune * (rng.uniform(-1, 1) + 0.4 * wander(rng, time, 3))
                 + self.vibrato * sway + 1.5 * wander(rng, time, 45)
                 - self.scoop * rng.uniform(0.4, 1.3) * np.exp(-time / 0.04))
        place = np.cumsum(hertz * (1 + CENT * cents)) * (TABLE_SIZE / RATE) % TABLE_SIZE
        return _read(self._wavetables(rng, hertz), effort, place)

    def _wavetables(self, rng: Random, hertz: float) -> Signal:
        """One band-limited cycle for each dynamic: louder playing is brighter."""
        numbers = np.arange(1.0, min(HIGHEST_PARTIAL // hertz + 1, TABLE_SIZE // 8))
        partials = numbers * hertz
        levels = response(partials, self.formants) * numbers ** -self.slope
        levels *= 10 ** (rng.normal(0, self.body_ripple, len(numbers)) / 20)
        cutoffs = np.geomspace(self.soft_cutoff, self.loud_cutoff, DYNAMIC_LAYERS) + hertz * 0.6
        spectra = levels / np.sqrt(1 + (partials / cutoffs[:, np.newaxis]) ** 5)
        spectra /= np.linalg.norm(spectra, axis=1, keepdims=True)
        # Nearly aligned phases keep the pulse of lip or bow, which low notes need to sound real.
        turns = numbers * rng.random() + rng.normal(0, 0.1, len(numbers))
        turned = spectra * np.exp(2j * np.pi * turns)
        return np.fft.irfft(np.pad(turned, ((0, 0), (1, 0))), TABLE_SIZE) * (TABLE_SIZE / 2)


def _read(tables: Signal, effort: Signal, place: Signal) -> Signal:
    """Interpolates along the cycle, and between the two nearest dynamics."""
    height = effort.clip(0, 0.999) * (DYNAMIC_LAYERS - 1)
    layer, index = height.astype(int), place.astype(int)
    following, share = (index + 1) % TABLE_SIZE, place - index
    soft, loud = (tables[row, index] * (1 - share) + tables[row, following] * share
                  for row in (layer, layer + 1))
    return np.asarray(soft + (loud - soft) * (height - layer))


VIOLINS = Section(
    players=7, blend=0.8, slope=1.1, soft_cutoff=1500, loud_cutoff=6500, attack=0.17, release=0.3,
    formants={180: -8, 290: 2, 370: -2, 500: 3, 750: -2, 1050: 1, 1500: -5, 2500: 1, 3600: -2,
              6000: -8, 12000: -18},
    detune=8, vibrato=14, scoop=8, breath=0.012, body_ripple=3.5)
VIOLAS = replace(
    VIOLINS, players=5, soft_cutoff=1400, loud_cutoff=5500, attack=0.32, release=0.45, vibrato=11,
    formants={110: -7, 230: 2, 400: 3, 650: -1, 1100: -3, 1900: 2, 3200: -3, 9000: -18})
CELLOS = replace(
    VIOLAS, soft_cutoff=1100, loud_cutoff=4500, detune=7, breath=0.008,
    formants={60: -8, 110: 0, 200: 3, 400: 2, 600: 2, 900: -2, 1500: 2, 2800: -3, 8000: -20})
BASSES = replace(
    CELLOS, players=3, blend=0.4, soft_cutoff=500, loud_cutoff=2200, detune=5, vibrato=6,
    formants={40: -7, 70: -1, 130: 2, 400: 2, 800: 0, 2000: -6, 6000: -24}, body_ripple=2)
SPICCATO = replace(VIOLAS, players=4, attack=0.012, release=0.11, vibrato=0, breath=0.025)
HORNS = Section(
    players=3, blend=0.35, slope=0.55, soft_cutoff=380, loud_cutoff=1900, attack=0.07, release=0.15,
    formants={80: -10, 250: -1, 430: 3, 800: 0, 1500: -6, 3000: -13, 8000: -28},
    detune=4, vibrato=2.5, scoop=28, breath=0.003, body_ripple=1)
TROMBONES = replace(
    HORNS, soft_cutoff=420, loud_cutoff=2800,
    formants={60: -10, 200: -2, 560: 3, 1100: 0, 2500: -7, 8000: -24})
TRUMPETS = replace(
    HORNS, slope=0.45, soft_cutoff=800, loud_cutoff=3900, attack=0.03, release=0.09, vibrato=5,
    formants={200: -9, 600: -2, 1200: 3, 2200: -1, 4000: -9, 10000: -26})
