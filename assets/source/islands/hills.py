"""Old volcanoes: bare, gullied summits that rise out of the trees."""

import numpy as np

from islands.model import Model, colour
from islands.plants import UNDERGROWTH, add_forest
from noise import Field, blurred, mix, smoothstep

PIXELS = 272
HEIGHT = 0.4  # As a share of the width.


def _ridges(model: Model, x: Field, y: Field, spurs: int) -> Field:
    """From 1 at the summit to 0 at the foot, with sharp spurs that fork on the way down."""
    rng = model.rng
    height = np.zeros_like(x)

    def grow(start: Field, top: float, angle: float, length: float, forks: int) -> None:
        run = length * np.array([np.cos(angle), np.sin(angle)])
        if np.hypot(*(start + run)) > 0.8:
            return
        drop = length * rng.uniform(0.55, 1.0)
        along = np.clip(((x - start[0]) * run[0] + (y - start[1]) * run[1]) / length ** 2, 0, 1)
        away = np.hypot(x - start[0] - along * run[0], y - start[1] - along * run[1])
        np.maximum(height, top - drop * along - 2.3 * away, out=height)
        if forks > 0:
            grow(start + run, top - drop, angle + rng.normal(0, 0.3), 0.9 * length, forks - 1)
            grow(start + run, top - drop, angle + rng.choice([-1, 1]), 0.6 * length, forks - 1)

    turn = rng.uniform(0, 2 * np.pi)
    for spur in range(spurs):
        angle = turn + 2 * np.pi * (spur + rng.uniform(-0.25, 0.25)) / spurs
        grow(np.zeros(2), 1, angle, rng.uniform(0.17, 0.27), 3)
    return np.asarray(height * smoothstep(0.92, 0.55, np.hypot(x, y)))


def _hill(cells: float, seed: int, spurs: int, crater: bool) -> Field:
    model = Model(cells, PIXELS, seed)
    x, y = ((axis + 0.012 * cells * model.noise(cells / 4, 1.2)) * 1.7 / cells + 0.04
            for axis in (model.x, model.y))
    rise = _ridges(model, x, y, spurs)
    bowl = np.hypot(x, y) / 0.17
    if crater:
        rise = np.minimum(np.maximum(rise, 1.1 - 0.3 * bowl), 0.5 + 0.3 * bowl ** 2)
    ground = HEIGHT * cells * rise
    rough = model.noise(0.12, 0.6)
    bare = smoothstep(0.68, 0.82, rise + 0.05 * rough + 3.5 * (rise - blurred(rise, 12)))
    bare = np.maximum(bare, crater * smoothstep(1.2, 1.0, bowl))
    grass = mix(colour("#4f7c3c"), colour("#8c9e52"), smoothstep(0.3, 0.7, rise + 0.05 * rough))
    stone = mix(colour("#77756c"), colour("#aaa592"), smoothstep(-2, 2, model.noise(0.2, 0.3)))
    paint = mix(mix(UNDERGROWTH, grass, smoothstep(0.22, 0.38, rise)), stone, bare)
    model.add(rise > 0.2, ground + (0.0008 + 0.0016 * bare) * rough, paint)
    if crater:
        model.add(bowl < 0.5, HEIGHT * cells * 0.58, colour("#3a9d9c"))
    add_forest(model, ground, smoothstep(0.04, 0.12, rise) * smoothstep(0.56, 0.3, rise), 0.042)
    # Shading the whole flank keeps the hill a hill when it is too small to show its gullies.
    flank = smoothstep(0.2, 1.35, model.facing_sun(blurred(ground, 18)))
    model.colour *= mix((0.66, 0.75, 0.86), (1.12, 1.1, 1.02), flank)
    return model.sprite()


def peak(shape: int) -> Field:
    """For land two cells wide or more."""
    return _hill(1.35, 300 + shape, spurs=6, crater=shape == 0)


def crag(shape: int) -> Field:
    """For narrow land. It is drawn smaller, so its trees are modelled larger."""
    return _hill(0.9, 400 + shape, spurs=3 + shape % 3, crater=False)
