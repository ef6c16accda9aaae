"""Grey pictures of the waves, for the sea with no shader. The shading follows sea.frag.

White takes the colour of the sky, black shades a trough, and clear leaves the water's own colour.
"""

import numpy as np

from noise import Field, smoothstep
from sea.spectrum import FINE, LONG, SHORT, foam_web, specks, waves

# How often the broad and fine tiles of sea.vert fit across the picture, and how they are turned.
BROAD_TILES, FINE_TILES, HEADING = 0.56, 1.8, -1.65
# Fewer shades make the files far smaller, and the waves hide the steps.
SHADES = 23


def still_waves(size: int, swell: float, whitecaps: float) -> Field:
    """Grey and alpha, along the last axis."""
    broad = np.dstack([waves(size, band.repeated(BROAD_TILES, HEADING)) for band in (LONG, SHORT)])
    ripple = -waves(size, FINE.repeated(FINE_TILES, HEADING)).imag
    frayed = 0.16 * ripple[..., np.newaxis] - broad.imag
    facing = frayed / (np.abs(frayed) + np.maximum(0.9 - 0.65 * broad.real, 0.14))
    lit = swell * facing.sum(axis=-1) + 0.22 * ripple

    sky = (0.62 - 0.36 * whitecaps) * np.clip((lit - 0.12) / 0.7, 0.0, 1.0)
    glint = (1.0 - whitecaps) * smoothstep(0.45, 0.9, (0.5 + lit) * specks(size).T)
    crest = broad.real @ (1.0, 0.6) - 0.4 * np.abs(frayed[..., 0])
    foam = whitecaps * smoothstep(2.5, 4.6, crest + 3.4 * foam_web(size, 54))
    light = np.maximum.reduce([sky, glint, foam])
    alpha = np.maximum(light + (1.0 - light) * 0.36 * smoothstep(0.25, -1.1, lit), 1e-3)
    return np.asarray(np.rint(np.dstack([light / alpha, alpha]) * SHADES) / SHADES)
