"""Placing sounds in time and between the speakers."""

import numpy as np

from .dsp import Signal, fade, gain, samples, unit_peak


def add_at(track: Signal, sound: Signal, seconds: float) -> None:
    """Mixes `sound` into `track`, dropping whatever overhangs the end."""
    room = track[..., samples(max(seconds, 0)):]
    length = min(room.shape[-1], sound.shape[-1])
    room[..., :length] += sound[..., :length]


def layers(seconds: float, *parts: tuple[Signal, float, float]) -> Signal:
    """Mixes mono parts, each given as (sound, peak in decibels, start in seconds)."""
    track = np.zeros(samples(seconds))
    for sound, decibels, start in parts:
        softened = fade(sound, 0.0002, 0.15 * len(sound) / samples(1))
        add_at(track, unit_peak(softened) * gain(decibels), start)
    return track


def pan(sound: Signal, position: float) -> Signal:
    """Constant-power panning, from -1 (left) to 1 (right)."""
    angle = (min(max(position, -1), 1) + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], sound)


def wrap(sound: Signal, seconds: float) -> Signal:
    """Folds everything after `seconds` onto the start, so that tails cross the loop's seam."""
    length = samples(seconds)
    loop = np.zeros((*sound.shape[:-1], length))
    for start in range(0, sound.shape[-1], length):
        add_at(loop, sound[..., start:start + length], 0)
    return loop
