"""A wind-driven wave spectrum, turned into surface slopes by an inverse FFT."""

import numpy as np
from numpy.typing import NDArray

from noise import Field, smoothstep

# Complex slopes: multiplying by exp(-i * phase) moves every crest on, and the real part is the
# surface. The last axis holds the slope along x, then along y.
Slopes = NDArray[np.complex128]

PEAK_CYCLES = 13.0
DEVIATIONS_STORED = 3.6


def wave_slopes(size: int, peak_cycles: float, heading: float, seed: int) -> Slopes:
    """About three octaves of waves running along `heading`, the longest `peak_cycles` a tile."""
    cycles = np.fft.fftfreq(size) * size
    along_x, along_y = np.meshgrid(cycles, cycles)
    frequency = np.maximum(np.hypot(along_x, along_y) / peak_cycles, 1e-3)
    off_wind = np.arctan2(along_y, along_x) - heading

    # Phillips' law, with short waves straying further from the wind than long ones.
    spread = np.abs(np.cos(off_wind / 2)) ** (3.0 + 4.0 / np.maximum(frequency, 1.0))
    amplitude = np.exp(-0.6 / frequency ** 2) / frequency ** 2.15 * spread
    amplitude *= smoothstep(11.0, 4.0, frequency)

    phases = np.random.default_rng(seed).random((size, size))
    heights = amplitude * np.exp(2j * np.pi * phases)
    slopes = np.stack([np.fft.ifft2(1j * axis * heights) for axis in (along_x, along_y)], axis=-1)
    return np.asarray(slopes / np.sqrt(np.mean(np.sum(slopes.real ** 2, axis=-1))))


def wave_texture(size: int) -> Field:
    """Slopes for sea.frag: red and green now, blue and alpha a quarter of a period later."""
    slopes = wave_slopes(size, PEAK_CYCLES, heading=0.0, seed=1942)
    return 0.5 + np.concatenate([slopes.real, slopes.imag], axis=-1) / (2 * DEVIATIONS_STORED)
