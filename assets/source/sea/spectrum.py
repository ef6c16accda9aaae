"""Bands of a wind-driven wave spectrum, turned into a surface by an inverse FFT."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from noise import Field, cell_distances, fractal, sample, smoothstep

# The real part is the height and the imaginary part the tilt along the wind. Multiplying by
# exp(-i * phase) moves every crest on through its group, as on real water.
Waves = NDArray[np.complex128]

DEVIATIONS_STORED = 3.6


@dataclass(frozen=True)
class Band:
    cycles: float  # How many of the strongest waves fit along one tile.
    heading: float  # Radians clockwise from the tile's x axis.
    focus: float  # The higher, the longer the crests.
    seed: int
    tail: float = 2.4  # The lower, the more short waves ride on the strongest.

    def repeated(self, times: float, turn: float) -> "Band":
        """The same sea state over `times` the distance, turned by `turn` radians."""
        return replace(self, cycles=self.cycles * times, heading=self.heading + turn)


LONG = Band(cycles=13.0, heading=0.0, focus=7.0, seed=1942)
SHORT = Band(cycles=38.0, heading=0.28, focus=4.5, seed=1944)
FINE = Band(cycles=27.0, heading=0.0, focus=5.0, seed=1945, tail=1.75)


def waves(size: int, band: Band) -> Waves:
    """One repeating tile, scaled so that height and tilt each have a deviation of 1."""
    cycles = np.fft.fftfreq(size, 1 / size)
    along_x, along_y = np.meshgrid(cycles, cycles)
    frequency = np.maximum(np.hypot(along_x, along_y) / band.cycles, 1e-3)
    off_wind = np.arctan2(along_y, along_x) - band.heading

    # The Pierson-Moskowitz shape: nothing much longer than the peak, and a tail of shorter waves.
    amplitude = np.exp(-0.62 / frequency ** 4) / frequency ** band.tail
    amplitude *= smoothstep(7.0, 3.0, frequency)
    amplitude *= np.maximum(np.cos(off_wind), 0.0) ** (band.focus / 2)

    phases = np.random.default_rng(band.seed).random((size, size))
    surface = np.fft.ifft2(amplitude * np.exp(2j * np.pi * phases))
    return np.asarray(surface / surface.real.std())


def wave_texture(size: int) -> Field:
    """Data for sea.frag: long and short heights in red and green, tilts in blue and alpha."""
    bands = np.dstack([waves(size, LONG), waves(size, SHORT)])
    return 0.5 + np.dstack([bands.real, bands.imag]) / (2 * DEVIATIONS_STORED)


def ripple_texture(size: int) -> Field:
    """Data for sea.frag: the fine waves' height and tilt, a web of foam, and specks of glitter."""
    fine = waves(size, FINE)
    stored = 0.5 + np.dstack([fine.real, fine.imag]) / (2 * DEVIATIONS_STORED)
    return np.dstack([stored, foam_web(size, 30), specks(size)])


def foam_web(size: int, cells: int) -> Field:
    """Near 1 along its strands, and near 0 in the holes between them."""
    shape = (size, size)
    y, x = np.indices(shape) / size
    y = y + 0.2 / cells * fractal(shape, cells * 0.5, seed=81, falloff=1.2)
    x = x + 0.2 / cells * fractal(shape, cells * 0.5, seed=82, falloff=1.2)
    web = 0.1 * fractal(shape, cells * 2.0, seed=83, falloff=0.2)
    for count, weight in ((cells, 0.55), (cells * 5 // 2, 0.45)):
        nearest, second = cell_distances(shape, count, seed=count)
        web += weight * sample((nearest / second) ** 2, y, x)
    return np.clip(web, 0.0, 1.0)


def specks(size: int) -> Field:
    """Tiny facets, drawn out along the crests."""
    facets = waves(size, Band(cycles=size / 5.5, heading=0.0, focus=3.0, seed=1946)).real
    return smoothstep(0.2, 2.6, facets)
