"""Setting final levels and writing Ogg Vorbis files."""

import subprocess
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from .dsp import RATE, Points, Signal, equalise, fade, gain, highpass, rms, samples

CEILING = gain(-6.6)  # Vorbis overshoots a little, which brings decoded peaks to about -6 dBFS.
RUMBLE_FILTER: Points = {10: -80, 25: -14, 45: 0}


def loudness(sound: Signal) -> float:
    """RMS of the loudest fifth of a second, discounting bass as ears and laptops do."""
    power = np.atleast_2d(highpass(sound, 150) ** 2).mean(axis=0)
    average = ndimage.uniform_filter1d(power, samples(0.2), mode="constant")
    return float(np.sqrt(average.max()))


def limit(sound: Signal) -> Signal:
    """A look-ahead limiter, which keeps peaks under the ceiling without clipping them."""
    window = samples(0.004) | 1
    peaks = np.abs(np.atleast_2d(sound)).max(axis=0)
    allowed = ndimage.minimum_filter1d(CEILING / np.maximum(peaks, CEILING), window)
    return np.asarray(sound * ndimage.uniform_filter1d(allowed, window))


def master_effect(sound: Signal, seconds: float, decibels: float) -> Signal:
    sound = fade(highpass(sound, 32)[..., :samples(seconds)], 0.0006, seconds * 0.25)
    return limit(sound * gain(decibels) / loudness(sound))


def master_loop(loop: Signal, decibels: float) -> Signal:
    loop = equalise(loop, RUMBLE_FILTER)
    return limit(loop * gain(decibels) / rms(loop))


def master_ambience(loop: Signal, decibels: float) -> Signal:
    """Levels by what the ear hears, since a rumble and a hiss of equal RMS are far from even."""
    loop = equalise(loop, RUMBLE_FILTER)
    heard = equalise(loop, {30: -14, 120: -3, 300: 0, 1000: 0, 2500: 4})
    return limit(loop * gain(decibels) / rms(heard))


def write_ogg(path: Path, sound: Signal, quality: float, serial: int, rate: int = RATE) -> None:
    """Encodes with a fixed stream serial number, so that the bytes are reproducible."""
    channels = np.atleast_2d(sound if rate == RATE else signal.resample_poly(sound, rate, RATE, -1))
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["oggenc", "--quiet", "--raw", f"--raw-chan={len(channels)}", f"--raw-rate={rate}",
         f"--quality={quality}", f"--serial={serial}", f"--output={path}", "-"],
        input=np.rint(channels.T * 32767).astype("<i2").tobytes(), check=True)
