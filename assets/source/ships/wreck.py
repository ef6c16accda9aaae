"""Turns a ship into its wreck: holed, charred, broken in two and under water."""

import numpy as np
from scipy import ndimage

from .catalogue import SUPERSAMPLING, Ship
from .images import Pixels, blur, mix, noise, ramp, rgb
from .lighting import Surface, develop, light

BREAK_AT = 0.44
GAP = 4.5
CHAR = rgb("#15110f")
RUST = rgb("#8a4f2c")
TORN_STEEL = rgb("#a9a297")
SILT = rgb("#8fb0b3")
WATER = rgb("#123f52")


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
    count = ship.cells + ship.cells // 4
    for index in range(count):
        along = x.max() * (0.1 + 0.76 * (index + rng.uniform(0.2, 0.8)) / count)
        across = (-1) ** index * rng.uniform(0.25, 0.6) * half_beam
        radius = rng.uniform(0.16, 0.25) * half_beam + 1.5
        holes = np.minimum(holes, np.hypot((x - along) / 1.3, y - across) - radius)
    fracture = x - x.max() * BREAK_AT + 0.25 * y + 2.5 * noise(rng, x, 24, 30)
    return holes + ragged, np.abs(fracture + ragged) - GAP * min(1, ship.cells / 2)


def _damaged(surface: Surface, holes: Pixels, fracture: Pixels,
             rng: np.random.Generator) -> Surface:
    x, y = _coordinates(holes)
    nearest = np.minimum(holes, fracture - 3)
    soot = noise(rng, x, 45, 1.6) + 0.5 * noise(rng, x, 12)
    colour = mix(surface.colour, RUST, 0.5 * ramp(noise(rng, x, 26) - 0.5 * soot, 0.3, 1.8))
    colour = mix(colour, CHAR, 0.78 * ramp(nearest - 4 * soot, 13, -1))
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
    """Water drains the colour from what lies deepest, and dapples the rest with light."""
    grey = colour.mean(axis=2, keepdims=True)
    faded = (0.6 * colour + 0.4 * grey) * np.array([0.8, 0.88, 0.92], dtype=np.float32)
    caustics = ramp(np.abs(noise(rng, top, 42) + 0.3 * noise(rng, top, 16)), 0.25, 0)
    faded = faded * (1 + 0.16 * blur(caustics, 2)[..., None])
    return mix(faded, WATER, (0.1 + 0.16 * ramp(top, 28, 4)) * ramp(grey[..., 0], -0.25, 0.25))


def _broken_backed(image: Pixels, sag: float) -> Pixels:
    """Swings the two halves into a shallow V, `sag` pixels out of line at the break."""
    x, _ = _coordinates(image)
    along = x / x.max()
    bend = np.where(along < BREAK_AT, 2 * along / BREAK_AT - 1,
                    0.3 - 1.3 * (along - BREAK_AT) / (1 - BREAK_AT))
    rows, columns = np.indices(x.shape, dtype=np.float32)
    source = [rows - bend * sag * SUPERSAMPLING, columns]
    return np.dstack([ndimage.map_coordinates(image[..., channel], source, order=1)
                      for channel in range(4)])


def wreck(surface: Surface, ship: Ship, rng: np.random.Generator) -> Pixels:
    damaged = _damaged(surface, *_distance_from_damage(surface, ship, rng), rng)
    colour = _submerged(light(damaged, rng), damaged.top, rng)
    # Silt along the edge keeps the outline readable on the darkest sea.
    edge = ramp(blur(surface.alpha, 1.6 * SUPERSAMPLING), 0.98, 0.7)
    colour = mix(colour, SILT, 0.5 * edge)
    bent = _broken_backed(np.dstack([colour, damaged.alpha]), sag=min(8, 2 + 2 * ship.cells))
    return develop(bent[..., :3], bent[..., 3])
