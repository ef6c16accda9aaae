"""The small things that hold a plotting room together."""

import numpy as np

from images import Pixels, blur, ramp, rasterise, shrink

from .layers import blank, facing_light, painted, shadow_of

SIDE = 128


def _from_centre() -> Pixels:
    return np.asarray(np.hypot(*(np.indices((SIDE, SIDE), dtype=np.float32) + 0.5 - SIDE / 2)))


def _shaded(mask: Pixels, height: Pixels, colour: str, light: str, gloss: float,
            drop: float) -> Pixels:
    lit = facing_light(blur(height, 1))
    picture = painted(blank(*mask.shape), "#02060a", 0.75 * shadow_of(mask, drop, drop * 0.7))
    picture = painted(picture, colour, mask)
    picture = painted(picture, light, gloss * np.clip(lit, 0, 1) * mask)
    return painted(picture, "#05080a", 0.7 * np.clip(-lit, 0, 1) * mask)


def _dome(radius: float) -> Pixels:
    return np.asarray(np.sqrt(np.maximum(radius ** 2 - _from_centre() ** 2, 0)))


def rivet() -> Pixels:
    mask = ramp(_from_centre(), 37, 35)
    return shrink(_shaded(mask, _dome(38) * 0.8, "#3a4850", "#c3d3d8", 0.7, 9), 4)


def screw() -> Pixels:
    rows, columns = np.indices((SIDE, SIDE), dtype=np.float32) - SIDE / 2
    slot = ramp(np.abs(0.8 * rows + 0.6 * columns), 7, 5)
    mask = ramp(_from_centre(), 43, 41)
    head = _shaded(mask, _dome(44) * 0.6 - 5 * slot, "#a5813c", "#fff0bd", 0.9, 6)
    return shrink(painted(head, "#1d1305", 0.85 * slot * mask), 4)


def lamp() -> Pixels:
    """A faceted jewel in a dark collar. It is grey, for the game to colour."""
    distance = _from_centre()
    picture = painted(blank(SIDE, SIDE), "#10161a", ramp(distance, 58, 55))
    picture = painted(picture, "#8c8c8c", ramp(distance, 46, 44))
    picture = painted(picture, "#ffffff", ramp(distance, 44, 10) * (0.86 + 0.14 * np.cos(distance)))
    return shrink(picture, 2)


def clip() -> Pixels:
    """A wire paper clip, upright."""
    wire = ('<path d="M22 30V74a6 6 0 0 0 12 0V17a9 9 0 0 0-18 0V78a12 12 0 0 0 24 0V28" '
            'fill="none" stroke="#000" stroke-width="3"/>')
    mask = rasterise(wire, (4, 0, 48, 96), 4)[..., 3]
    return shrink(_shaded(mask, blur(mask, 3) * 14, "#8f999e", "#ffffff", 1, 5), 2)


FITTINGS = {"rivet": rivet, "screw": screw, "lamp": lamp, "clip": clip}
