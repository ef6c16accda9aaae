"""Finishes for round work: metal and varnish, which mirror a room lit from the top left."""

import numpy as np

from images import Pixels, blur, graded, mix, ramp, rgb, shrink
from noise import fractal, sample

from .metalwork import SUPERSAMPLING
from .turning import SIDE, ZOOM, Surface

MAHOGANY_TONES = ("#0e0504", "#2a100a", "#4a1e10", "#6e3218", "#96522a")
# How bright the room is, by degrees from the viewer's back. Hard edges are what read as polish.
WALLS = {-180: 0.3, -150: 0.55, -128: 0.2, -112: 0.26, -100: 0.72, -84: 0.8, -78: 1, -52: 1,
         -46: 0.66, -20: 0.52, 10: 0.4, 34: 0.3, 42: 0.1, 66: 0.05, 74: 0.3, 96: 0.36, 104: 0.66,
         122: 0.6, 134: 0.2, 180: 0.3}


def _mirrored(surface: Surface) -> Pixels:
    """The brightness of whatever the surface reflects."""
    x, y, z = np.moveaxis(surface.normal, -1, 0)
    bearing = np.degrees(2 * np.arctan2(x, z))
    walls = np.interp(bearing, list(WALLS), list(WALLS.values()))
    lamp = ramp(-0.42 * x - 0.5 * y + 0.76 * z, 0.8, 0.97)
    ceiling, table = ramp(y, -0.3, -0.7), ramp(y, 0.3, 0.75)
    return np.asarray((walls * (1 - 0.5 * ceiling) + 0.3 * ceiling) * (1 - 0.5 * table)
                      + 0.35 * lamp + 0.22 * ramp(y, 0.78, 0.95))


def burnished(surface: Surface, tones: tuple[str, ...], gleam: float = 0.8) -> Pixels:
    """Metal, from satin at a `gleam` of 0 to a mirror at 1."""
    satin = 0.48 - 0.3 * surface.normal[..., 0] - 0.26 * surface.normal[..., 1]
    shine = satin + gleam * (_mirrored(surface) - satin)
    return np.dstack([graded(shine, *tones), surface.cover])


def varnished(surface: Surface) -> Pixels:
    x, y, z = np.moveaxis(surface.place, -1, 0)
    sway = sample(fractal((256, 256), 3, 1, 1.6), x / 220, (y + z) / 90)
    grain = sample(fractal((256, 256), 9, 2, 0.4), x / 900, (y + 0.3 * z + 0.8 * sway) / 50)
    light = 0.5 - 0.26 * surface.normal[..., 0] - 0.2 * surface.normal[..., 1]
    wood = graded(light * (1 + 0.15 * grain), *MAHOGANY_TONES)
    return np.dstack([mix(wood, rgb("#ffe8d0"), 0.32 * ramp(_mirrored(surface), 0.6, 1.1)),
                      surface.cover])


class Assembly:
    """Parts laid one over another, each throwing a soft shadow on those beneath."""

    def __init__(self) -> None:
        self._weighted: Pixels = np.zeros((SIDE, SIDE, 3), dtype=np.float32)
        self._alpha: Pixels = np.zeros((SIDE, SIDE), dtype=np.float32)

    def add(self, part: Pixels, lift: float = 1) -> None:
        """The higher a part's `lift`, the longer its shadow."""
        cover, reach = part[..., 3], lift * ZOOM
        shadow = blur(np.roll(cover, (round(1.1 * reach), round(0.6 * reach)), (0, 1)), 0.8 * reach)
        self._weighted *= 1 - 0.65 * shadow[..., None]
        self._weighted = mix(self._weighted, part[..., :3], cover)
        self._alpha += (1 - self._alpha) * cover

    def picture(self) -> Pixels:
        straight = self._weighted / np.maximum(self._alpha, 1e-4)[..., None]
        return shrink(np.dstack([straight, self._alpha]), SUPERSAMPLING)
