"""The rim of each material, with its light, wear and shadow. The game cuts it to any size."""

import numpy as np

from images import Pixels, blur, noise, ramp

from .layers import blank, facing_light, painted, shadow_of

# As game/view/paint/materials.cpp expects: two pixels to a unit, and room for a shadow all round.
# It draws only the band of each picture that has paint on it, so widen that too if you widen this.
SIDE = 512
MARGIN = 14
DEPTH = 22


def _inside(radius: float) -> Pixels:
    """How far each pixel lies within a square with corners of that radius."""
    beyond = np.abs(np.indices((SIDE, SIDE), dtype=np.float32) + 0.5 - SIDE / 2) - (
        SIDE / 2 - MARGIN - radius)
    return np.asarray(radius - np.hypot(*np.maximum(beyond, 0)) - np.minimum(beyond.max(axis=0), 0))


def _near_corner() -> Pixels:
    from_rim = SIDE / 2 - MARGIN - np.abs(np.indices((SIDE, SIDE), dtype=np.float32) - SIDE / 2)
    return ramp(np.hypot(*from_rim), 30, 4)


def _standing(depth: Pixels, strength: float, drop: float) -> Pixels:
    """The shadow round something that stands on the panel."""
    mask = ramp(depth, -0.5, 0.5)
    shadow = 0.75 * shadow_of(mask, drop, drop * 0.9) + 0.45 * shadow_of(mask, 1, 1.4)
    fading = ramp(depth, -MARGIN, -MARGIN / 2)
    return painted(blank(SIDE, SIDE), "#02070b", strength * shadow * (1 - mask) * fading)


def _bevelled(picture: Pixels, depth: Pixels, width: float, light: str, gloss: float) -> Pixels:
    rise = np.sqrt(1 - (1 - np.clip(depth / width, 0, 1)) ** 2) * width * 0.7
    lit = facing_light(blur(rise, 0.7)) * ramp(depth, 0, 1)
    picture = painted(picture, light, gloss * np.clip(lit, 0, 1))
    picture = painted(picture, "#04080b", 0.62 * np.clip(-lit, 0, 1))
    return painted(picture, "#070c10", 0.92 * ramp(np.abs(depth + 0.3), 1.7, 0.6))


def _chipped(picture: Pixels, depth: Pixels, wear: float, seed: int) -> Pixels:
    """Paint knocked off down to the red lead, and then to bright metal."""
    rng = np.random.default_rng(seed)
    knocks = (0.55 * noise(rng, depth, 34) + 0.5 * noise(rng, depth, 7)
              + 0.4 * noise(rng, depth, 2.4) + wear + 0.9 * _near_corner() - 0.26 * depth)
    within = ramp(depth, 0.8, 2)
    picture = painted(picture, "#5a3524", 0.7 * ramp(knocks, -0.25, 0.05) * within)
    return painted(picture, "#a9b4b6", 0.72 * ramp(knocks, 0.05, 0.3) * within)


def steel() -> Pixels:
    depth = _inside(8)
    grime = ramp(depth, DEPTH, 3) * ramp(depth, 0, 1)
    picture = painted(_standing(depth, 0.85, 5), "#060b0e", 0.16 * grime)
    return _bevelled(_chipped(picture, depth, 0.3, 1), depth, 7, "#d5e6ec", 0.7)


def key() -> Pixels:
    """A button: rounder than a plate, and less knocked about."""
    depth = _inside(8)
    return _bevelled(_chipped(_standing(depth, 0.8, 3), depth, -0.8, 2), depth, 7, "#e6f2f5", 0.5)


def brass() -> Pixels:
    depth = _inside(8)
    tarnish = ramp(depth, 16, 2) * ramp(depth, 0, 1)
    picture = painted(_standing(depth, 0.9, 3), "#5c3a0e", 0.3 * tarnish)
    picture = painted(picture, "#fff6d2", 0.4 * ramp(np.abs(depth - 10.2), 1.2, 0.2))
    picture = painted(picture, "#4a2d08", 0.55 * ramp(np.abs(depth - 8.8), 1.2, 0.2))
    return _bevelled(picture, depth, 6, "#fffbe6", 0.95)


def paper() -> Pixels:
    depth = _inside(1.5)
    rng = np.random.default_rng(3)
    within = ramp(depth, -0.5, 0.5)
    browning = ramp(depth, DEPTH, -6) ** 2 * (0.3 + 0.07 * noise(rng, depth, 26)
                                              + 0.18 * _near_corner())
    picture = painted(_standing(depth, 0.8, 4), "#7a5526", browning * within)
    nicks = 0.6 * noise(rng, depth, 3) + 0.6 * noise(rng, depth, 17) - 0.75 * depth
    return painted(picture, "#3c2c18", 0.6 * ramp(nicks, -0.2, 0.7) * within)


def glass() -> Pixels:
    """A window sunk into the panel, in a thin bright bezel."""
    depth = _inside(6)
    within = ramp(depth, -0.5, 0.5)
    picture = painted(blank(SIDE, SIDE), "#000306",
                      0.85 * shadow_of(1 - within, 4, 3.5) * within * ramp(depth, DEPTH, 12))
    bezel = ramp(np.abs(depth + 1), 2.1, 1.1)
    lit = facing_light(blur(-np.clip(depth, -4, 2), 0.8))
    picture = painted(picture, "#0a1014", bezel)
    return painted(picture, "#b9c9cf", bezel * np.clip(0.16 + 0.42 * lit, 0, 1))


EDGES = {"steel": steel, "key": key, "brass": brass, "paper": paper, "glass": glass}
