"""Broadleaf trees, the canopy that they make, and coconut palms."""

import numpy as np

from islands.model import Model, colour
from noise import Field, blurred, mix

UNDERGROWTH = colour("#2a4d2c")
LEAVES = [colour(code) for code in
          ("#305f3a", "#386a3d", "#43753e", "#507f40", "#5e8a43", "#709447", "#879e4d")]


def add_tree(model: Model, x: float, y: float, ground: float, radius: float, tone: float) -> None:
    """A crown made of boughs. `tone` runs from about -2, the darkest green, to 2."""
    rng = model.rng
    leaf = LEAVES[int(np.clip(3.2 + 1.1 * tone + rng.normal(0, 0.9), 0, len(LEAVES) - 1))]
    base = ground + radius * rng.uniform(0.1, 0.6)
    model.add_dome(x, y, base, 0.85 * radius, 0.9 * leaf)
    for _ in range(13):
        out, angle = np.sqrt(rng.uniform(0.02, 1)), rng.uniform(0, 2 * np.pi)
        model.add_dome(x + 0.75 * radius * out * np.cos(angle),
                       y + 0.75 * radius * out * np.sin(angle),
                       base + 0.55 * radius * np.sqrt(1 - out ** 2),
                       radius * rng.uniform(0.22, 0.38), leaf * rng.uniform(0.92, 1.12))


def add_forest(model: Model, ground: Field, density: Field, radius: float) -> None:
    """Scatters trees over the ground. A density of 1 closes the canopy."""
    tones = model.noise(0.9, 0.5)
    for _ in range(int(1.1 * (model.cells / radius) ** 2)):
        x, y = model.rng.uniform(-model.cells / 2, model.cells / 2, 2)
        at = model.index(y), model.index(x)
        size = radius * (0.65 + 0.8 * model.rng.random() ** 2.5)
        if model.rng.random() < density[at]:
            add_tree(model, x, y, ground[at], size, tones[at])


def canopy() -> Field:
    """Four cells of rolling jungle, which then repeat for the margin that jungle.cpp needs."""
    model = Model(4, 640, seed=1)
    ground = blurred(0.075 * model.noise(1.3, 1.4), 6)
    ground -= ground.min()
    model.add(ground >= 0, ground, UNDERGROWTH)
    add_forest(model, ground, np.ones_like(ground), 0.052)
    model.colour *= (0.62 + 0.46 * model.facing_sun(ground))[..., np.newaxis]
    return np.pad(model.picture(), ((0, 200), (0, 200), (0, 0)), mode="wrap")


def palm(shape: int) -> Field:
    """A star of arching, feathered fronds, whose shadow falls clear of it."""
    model = Model(0.3, 48, seed=200 + shape)
    rng = model.rng
    x, y = model.x + 0.016, model.y + 0.016
    fronds = int(rng.integers(7, 10))
    turn = rng.uniform(0, 2 * np.pi)
    for index in range(fronds):
        angle = turn + 2 * np.pi * (index + rng.uniform(-0.2, 0.2)) / fronds
        along = (x * np.cos(angle) + y * np.sin(angle)) / rng.uniform(0.095, 0.125)
        aside = np.abs(y * np.cos(angle) - x * np.sin(angle) - rng.normal(0, 0.014) * along ** 2)
        arch = np.sin(np.pi * np.clip(along, 0, 1) ** 0.95)
        leaflets = 0.85 + 0.2 * np.sin(42 * along - 450 * aside)
        leaf = mix(colour("#3f7a30"), colour("#a3bb52"), np.clip(along - 22 * aside + 0.15, 0, 1))
        model.add(aside < 0.019 * arch ** 0.7 * leaflets - 1e-6,
                  0.03 + 0.016 * arch - 0.55 * aside, leaf * rng.uniform(0.88, 1.08))
    model.add_dome(-0.016, -0.016, 0.035, 0.009, colour("#8a7a34"))
    fall = round(0.034 / model.step)
    shadow = blurred(np.roll(model.cover, (fall, fall), (0, 1)), 1.2) * (1 - model.cover)
    return model.sprite(shadow)
