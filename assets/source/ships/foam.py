"""The lace of foam round a hull."""

import numpy as np
from scipy import ndimage

from images import Pixels, blur, noise, ramp, shrink

MARGIN = 40
# Fewer shades of alpha make the files far smaller, and foam hides the steps.
SHADES = 24


def foam(sprite: Pixels, rng: np.random.Generator) -> Pixels:
    """Alpha at half resolution, for the sprite's frame with a margin all round."""
    # Opening the silhouette drops barrels and yards, which never touch the water.
    hull = ndimage.binary_opening(np.pad(sprite[..., 3], MARGIN) > 0.5, iterations=3)
    distance = blur(ndimage.distance_transform_edt(~hull).astype(np.float32), 1.5)
    along = np.linspace(0, 1, hull.shape[1], dtype=np.float32)[None, :]
    reach = (13 + 8 * ramp(along, 0.6, 0) + 5 * ramp(np.abs(along - 0.84), 0.12, 0)) * (
        1 + 0.16 * noise(rng, distance, 16, 2))
    spread = ramp(distance / reach, 1.25, 0)
    lace = np.zeros_like(distance)
    for size in (7, 11):
        swirl = noise(rng, distance, size, 2) + 0.35 * noise(rng, distance, 3, 1.5)
        lace = np.maximum(lace, ramp(np.abs(swirl) / (0.1 + 0.6 * spread), 1, 0))
    collar = ramp(distance + 1.3 * noise(rng, distance, 5, 2), 5.5, 0.5)
    alpha = np.maximum(0.78 * collar, spread * (0.14 + 0.56 * lace))
    alpha *= ~ndimage.binary_erosion(hull, iterations=6)
    return np.asarray(np.rint(shrink(np.dstack([alpha] * 4), 2)[..., 3] * SHADES) / SHADES)
