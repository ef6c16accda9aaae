"""Marks in grease pencil, as masks for the game to colour."""

import numpy as np

from images import Pixels, blur, noise, ramp, rasterise

# A mark's size, the pencil's width, and its strokes.
MARKS = {
    "ring": ((256, 256), 9, "M150 22C70 8 14 62 16 130S76 242 136 240S244 186 241 120"
                            "S176 12 112 24Q84 30 66 44"),
    "tick": ((96, 96), 12, "M12 52Q26 62 36 82Q54 38 86 12"),
    "cross": ((192, 96), 10, "M16 14Q92 44 176 84M172 12Q100 42 20 84"),
    "line": ((256, 24), 7, "M8 15Q80 6 150 11T248 9"),
}


def waxy(size: tuple[int, int], width: float, strokes: str) -> Pixels:
    """The wax catches on the tooth of the paper, and skips where the hand eases off."""
    path = f'<path d="{strokes}" fill="none" stroke="#000" stroke-width="{width}"/>'
    pressure = blur(rasterise(path, (0, 0, *size), 1)[..., 3], width / 6)
    rng = np.random.default_rng(size)
    tooth = 0.17 * noise(rng, pressure, 1.6) + 0.1 * noise(rng, pressure, 22)
    return ramp(pressure + tooth, 0.35, 0.75) * ramp(pressure, 0.05, 0.3)
