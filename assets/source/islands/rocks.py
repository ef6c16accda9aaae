"""Boulders at the water's edge."""

import numpy as np

from islands.model import Model, colour
from noise import Field, mix, smoothstep


def rocks(shape: int) -> Field:
    """One faceted boulder among smaller ones, dark where the sea wets them."""
    model = Model(0.22, 48, seed=500 + shape)
    rng = model.rng
    grain = model.noise(0.05, 0.5)
    for index in range(int(rng.integers(3, 7))):
        radius = 0.048 if index == 0 else rng.uniform(0.014, 0.03)
        bearing, out = rng.uniform(0, 2 * np.pi), rng.uniform(0.045, 0.064) * (index > 0)
        x, y = model.x + 0.01 - out * np.cos(bearing), model.y + 0.01 - out * np.sin(bearing)
        faces = [rng.uniform(0.8, 2) * (radius * rng.uniform(0.8, 1.15)
                                        - x * np.cos(angle) - y * np.sin(angle))
                 for angle in bearing + np.arange(7) * 2 * np.pi / 7 + rng.normal(0, 0.2, 7)]
        height = np.minimum(np.min(faces, axis=0), 0.75 * radius + 0.2 * x)
        stone = mix(colour("#4a4c48"), colour("#989183"), smoothstep(0, 0.022, height))
        model.add(height > 0, height + 0.0008 * grain, stone * (1 + 0.06 * grain[..., np.newaxis]))
    return model.sprite()
