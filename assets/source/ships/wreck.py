"""Turns a ship into its wreck: holed, broken in two and seen through clear water."""

import numpy as np

from images import Pixels, blur, mix, noise, ramp, rgb

from .catalogue import SUPERSAMPLING, Ship
from .lighting import Surface, develop, light

# The game cuts the picture here and swings the halves apart, so the gap spans this line.
BREAK_AT = 0.44
GAP = 2.0
CHAR = rgb("#15110f")
RUST = rgb("#8a4f2c")
TORN_STEEL = rgb("#a9a297")
DEEP = rgb("#06293a")
SHALLOW = rgb("#b4efe2")


def _coordinates(like: Pixels) -> tuple[Pixels, Pixels]:
    """x from the left edge and y from the keel, in sprite pixels."""
    rows, columns = np.indices(like.shape[:2], dtype=np.float32)
    return columns / SUPERSAMPLING, (rows - like.shape[0] / 2) / SUPERSAMPLING


def _distance_from_damage(surface: Surface, ship: Ship,
                          rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    """Ragged distances from the edge of the nearest shell hole, and from the break."""
    x, y = _coordinates(surface.top)
    ragged = 2 * noise(rng, x, 17) + 0.9 * noise(rng, x, 6)
    half_beam = float(surface.alpha.sum(axis=0).max()) / SUPERSAMPLING / 2
    holes = np.full_like(x, 1e3)
    count = (ship.cells + 1) // 2
    for index in range(count):
        along = x.max() * (0.1 + 0.76 * (index + rng.uniform(0.2, 0.8)) / count)
        across = (-1) ** index * rng.uniform(0.55, 0.75) * half_beam
        radius = rng.uniform(0.12, 0.18) * half_beam + 1.5
        holes = np.minimum(holes, np.hypot((x - along) / 1.3, y - across) - radius)
    beyond = x - x.max() * BREAK_AT
    teeth = ramp(np.sign(beyond) * noise(rng, x, 26, 30) + 0.3 * ragged, -1.6, 1.6)
    return holes + ragged, np.abs(beyond) - GAP - 13 * teeth * min(1, ship.cells / 3)


def _damaged(surface: Surface, holes: Pixels, fracture: Pixels,
             rng: np.random.Generator) -> Surface:
    x, y = _coordinates(holes)
    nearest = np.minimum(holes, fracture - 3)
    soot = noise(rng, x, 45, 1.6) + 0.5 * noise(rng, x, 12)
    colour = mix(surface.colour, RUST, 0.25 * ramp(noise(rng, x, 26) - 0.5 * soot, 0.3, 1.8))
    colour = mix(colour, CHAR, 0.55 * ramp(nearest - 2 * soot, 8, -1))
    colour = mix(colour, TORN_STEEL, 0.7 * ramp(np.abs(nearest - 0.6), 1.1, 0.2))
    opening = ramp(nearest, 0.3, -0.3)
    frames = np.maximum(ramp(np.abs((x + soot) % 7 - 3.5), 1.1, 0.6),
                        ramp(np.abs((y + soot) % 19 - 9.5), 1.1, 0.6))
    frames = frames * ramp(noise(rng, x, 15), -0.6, -0.2)
    colour = mix(colour, mix(np.zeros_like(colour) + CHAR * 0.5, RUST * 1.2, frames), opening)
    buckled = surface.top + 0.35 * noise(rng, x, 20) + 1.6 * ramp(nearest, 4, 0)
    return Surface(colour, surface.alpha * ramp(fracture, -0.4, 0.4),
                   buckled * (1 - opening) + (4 + 2 * frames) * opening,
                   surface.underside * (1 - opening))


def _submerged(colour: Pixels, top: Pixels, rng: np.random.Generator) -> Pixels:
    """Water drains her colours, dims what lies deepest, and dapples the rest with light."""
    grey = colour.mean(axis=2)
    # Dark and pale paint end up alike, so that every class stands out from the sea bed as well.
    tone = 0.52 * (grey / np.median(grey[top > 1])) ** 1.1 * (0.8 + 0.45 * ramp(top, 6, 30))
    caustics = ramp(np.abs(noise(rng, top, 60) + 0.3 * noise(rng, top, 22)), 0.22, 0)
    drowned = mix(np.zeros_like(colour) + DEEP, SHALLOW,
                  np.clip(tone * (1 + 0.22 * blur(caustics, 3)), 0, 1))
    return np.asarray(drowned + 0.16 * (colour - grey[..., None]))


def wreck(surface: Surface, ship: Ship, rng: np.random.Generator) -> Pixels:
    damaged = _damaged(surface, *_distance_from_damage(surface, ship, rng), rng)
    colour = _submerged(light(damaged, rng), damaged.top, rng)
    # The hollow that she lies in keeps her outline readable in the brightest water.
    hollow = 0.8 * ramp(blur(damaged.alpha, 3.5 * SUPERSAMPLING), 0, 0.5)
    return develop(mix(colour, DEEP, 1 - damaged.alpha), np.maximum(damaged.alpha, hollow))
