"""Corded silk, folded to a point."""

import numpy as np

from emblems.metalwork import SUPERSAMPLING, area
from images import Pixels, blur, mix, noise, ramp, rasterise, rgb, shrink
from shapes import polygon

# Colours and their shares of the width, from the edge to the middle.
Stripes = tuple[tuple[str, float], ...]

# In pixels, with x measured from the middle.
HALF_WIDTH = 45
TOP, FOLD, POINT = 8, 54, 76
POINT_HALF_WIDTH = 15
RIB_PITCH = 2.6


def _dyed(stripes: Stripes, from_edge: Pixels) -> Pixels:
    limits = np.cumsum([share for _, share in stripes])
    index = np.searchsorted(limits[:-1] / limits[-1], from_edge)
    return np.asarray(np.array([rgb(colour) for colour, _ in stripes])[index])


def ribbon(stripes: Stripes, width: int, height: int) -> Pixels:
    outline = polygon((-HALF_WIDTH, TOP), (HALF_WIDTH, TOP), (HALF_WIDTH, FOLD),
                      (POINT_HALF_WIDTH, POINT), (-POINT_HALF_WIDTH, POINT), (-HALF_WIDTH, FOLD))
    alpha = rasterise(area(outline), (-width / 2, 0, width, height), SUPERSAMPLING)[..., 3]
    y, x = (np.indices(alpha.shape, dtype=np.float32) + 0.5) / SUPERSAMPLING
    x -= width / 2
    colour = _dyed(stripes, 1 - np.abs(x) / HALF_WIDTH)

    rng = np.random.default_rng(0)
    ribs = np.sin(2 * np.pi * y / RIB_PITCH + 0.5 * noise(rng, alpha, 24, 1.5))
    threads = noise(rng, alpha, 14, 0.16)
    # The cloth is flat under the brooch, and puckers as it is drawn through the ring.
    fan = x / (POINT + 38 - y)
    pleats = np.sin(11 * fan + 0.6) * ramp(y, TOP + 10, POINT)
    down, across = np.gradient(blur(alpha, 2 * SUPERSAMPLING))
    hem = 2.6 * (across + down)
    light = (0.93 + 0.07 * ribs + 0.022 * threads + 0.15 * pleats - 0.1 * x / HALF_WIDTH
             - 0.14 * ramp(y, FOLD - 10, POINT) + 2 * hem)
    sheen = np.exp(-((y - 29 + 0.2 * x) / 11) ** 2) * (0.09 + 0.04 * ribs)
    lit = mix(colour * light[..., None], rgb("#ffffff"), sheen)
    return shrink(np.dstack([lit.clip(0, 1), alpha]), SUPERSAMPLING)
