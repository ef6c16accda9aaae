"""Turns written parts into a performance in a hall."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..dsp import Points, Random, Signal, curve, equalise, gain, samples
from ..mixing import add_at, pan, wrap
from ..reverb import HALL
from . import struck, sustained
from .notation import Note

# Takes a generator, hertz, seconds and force (0 to 1), and gives a stereo note.
Instrument = Callable[[Random, float, float, float], Signal]

RING_OUT_SECONDS = 6
TIMING_ERROR_SECONDS = 0.006


@dataclass(frozen=True)
class Seat:
    instrument: Instrument
    position: float
    decibels: float


VIOLINS = Seat(sustained.VIOLINS, -0.25, 1)
VIOLAS = Seat(sustained.VIOLAS, 0.05, -7)
CELLOS = Seat(sustained.CELLOS, 0.35, -7)
BASSES = Seat(sustained.BASSES, 0.25, -4)
SPICCATO = Seat(sustained.SPICCATO, -0.25, -4)
LOW_SPICCATO = Seat(sustained.SPICCATO, 0.35, -3)
HORNS = Seat(sustained.HORNS, -0.05, 1)
TROMBONES = Seat(sustained.TROMBONES, 0.3, -7)
TRUMPETS = Seat(sustained.TRUMPETS, 0.1, -2)
HARP = Seat(struck.harp, -0.5, -7)
TIMPANI = Seat(struck.timpani, 0.1, 1)
SNARE = Seat(struck.snare, -0.1, -1)
TENOR_DRUM = Seat(struck.tenor_drum, 0.3, 2)
BASS_DRUM = Seat(struck.bass_drum, 0, 0)
CYMBAL = Seat(struck.cymbal, 0.2, -10)


class Stage:
    def __init__(self, rng: Random, tempo: float, beats: float, dynamics: Points) -> None:
        """`dynamics` is the conductor's hand: force from 0 to 1, by beat."""
        self._rng = rng
        self._beat_seconds = 60 / tempo
        self._seconds = beats * self._beat_seconds
        self._dynamics = dynamics
        self._track = np.zeros((2, samples(self._seconds + RING_OUT_SECONDS)))

    def play(self, seat: Seat, notes: list[Note], force: float = 1) -> None:
        balance = pan(np.ones(1), seat.position) * gain(seat.decibels)
        for note in notes:
            # Held notes follow the conductor as they sound, rather than stepping note by note.
            dynamic = self._dynamic(np.array([note.beat + note.beats / 2]))[0]
            played = min(dynamic * force * note.accent * self._rng.uniform(0.94, 1.06), 1)
            sound = seat.instrument(self._rng, note.hertz, note.beats * self._beat_seconds, played)
            beats = note.beat + np.arange(sound.shape[-1]) / samples(self._beat_seconds)
            shaping = self._dynamic(np.minimum(beats, note.beat + note.beats)) / dynamic
            start = note.beat * self._beat_seconds + self._rng.normal(0, TIMING_ERROR_SECONDS)
            add_at(self._track, sound * shaping * balance, start)

    def recording(self, wet: float = -3) -> Signal:
        return HALL.surround(self._rng, self._track, wet)

    def loop(self, wet: float = -3) -> Signal:
        """The recording with its tails wrapped round, and its upper mid-range eased."""
        warmth: Points = {90: 2, 260: -1, 1200: 0, 3000: -2, 8000: 1}
        return equalise(wrap(self.recording(wet), self._seconds), warmth)

    def _dynamic(self, beats: Signal) -> Signal:
        return curve(beats, self._dynamics)
