"""Signs of life: thatched villages, tin-roofed outposts and lighthouses."""

import numpy as np

from islands.model import Model, colour
from noise import Field


def _add_hut(model: Model, centre: tuple[float, float], length: float, roof: str) -> None:
    """A hipped roof, ribbed with thatch or corrugations."""
    angle = model.rng.uniform(0, np.pi)
    x, y = model.x - centre[0], model.y - centre[1]
    along = x * np.cos(angle) + y * np.sin(angle)
    across = y * np.cos(angle) - x * np.sin(angle)
    inside = np.minimum(length / 2 - np.abs(along), 0.03 - np.abs(across))
    ribs = 1 + 0.07 * np.sin(400 * along)
    model.add(inside > 0, 0.025 + 0.8 * inside, colour(roof) * ribs[..., np.newaxis])


def _add_lighthouse(model: Model) -> None:
    out = np.hypot(model.x + 0.03, model.y + 0.03)
    model.add(out < 0.052, 0.012, colour("#a9a494"))
    model.add(out < 0.04, 0.13 - 0.8 * out, colour("#f4f1e8"))
    model.add(out < 0.026, 0.125, colour("#39424a"))
    model.add(out < 0.02, 0.15 - out, colour("#4f9486"))


def building(shape: int) -> Field:
    """Nothing here is red or orange, which would pass for a hit."""
    model = Model(0.36, 48, seed=600 + shape)
    if shape < 2:
        _add_lighthouse(model)
        _add_hut(model, (0.06, -0.05), 0.08, "#c9cdc9")
    else:
        roof = "#96865f" if shape < 6 else "#9ba7a8"
        _add_hut(model, (-0.05, -0.04), 0.11, roof)
        _add_hut(model, (0.06, -0.03), 0.07, roof)
        if shape % 2 == 0:
            _add_hut(model, (-0.01, 0.065), 0.075, roof)
    return model.sprite()
