"""Lights a relief from the top left: shading, cast shadows, occlusion and weathering."""

from dataclasses import dataclass

import numpy as np

from images import Pixels, View, blur, mix, noise, ramp, rasterise, rgb, shrink

from .catalogue import SUPERSAMPLING
from .hull import DECK_HEIGHT
from .relief import LEVELS_PER_PIXEL, Relief

# The sun lies on the diagonal, so a transposed sprite is still lit correctly.
SUN = np.array([-0.5, -0.5, 0.707], dtype=np.float32)
SUNLIGHT = np.array([0.66, 0.61, 0.52], dtype=np.float32)
SKYLIGHT = np.array([0.42, 0.46, 0.55], dtype=np.float32)
SHADOW_FALL = 1.3  # Height that a ray loses for each diagonal step.
LONGEST_SHADOW = 20
STEEPEST_SLOPE = 1.5


@dataclass(frozen=True)
class Surface:
    """A rasterised relief, supersampled. Heights are in sprite pixels."""

    colour: Pixels
    alpha: Pixels
    top: Pixels
    underside: Pixels


def surface_of(relief: Relief, view: View) -> Surface:
    paint, elevation = (rasterise(sheet, view, SUPERSAMPLING) for sheet in relief.sheets())
    heights = elevation[..., :2] * elevation[..., 3:] * (255 / LEVELS_PER_PIXEL)
    return Surface(paint[..., :3], paint[..., 3], heights[..., 0], heights[..., 1])


def _sunlit(surface: Surface) -> Pixels:
    """Marches from every pixel towards the sun; 0 where something is in the way."""
    top, underside = surface.top, surface.underside
    shadow = np.zeros_like(top)
    for step in range(1, LONGEST_SHADOW * SUPERSAMPLING):
        ray = top[step:, step:] + step * SHADOW_FALL / SUPERSAMPLING
        depth = np.minimum(top[:-step, :-step] - ray, ray + 1.2 - underside[:-step, :-step])
        np.maximum(shadow[step:, step:], depth, out=shadow[step:, step:])
    return 1 - blur(np.clip(shadow * 1.6, 0, 1), 0.4 * SUPERSAMPLING)


def _occlusion(top: Pixels) -> Pixels:
    tight, wide = (blur(top, reach * SUPERSAMPLING) - top for reach in (1.3, 5))
    return np.asarray(np.clip(tight / 2.5, 0, 1) * 0.5 + np.clip(wide / 7, 0, 1) * 0.5)


def _facing_sun(top: Pixels) -> Pixels:
    """The cosine between the surface normal and the sun."""
    down, across = np.gradient(blur(top, 0.8) * SUPERSAMPLING)
    # Limiting the slope turns a wall, which has no area from above, into a fine edge light.
    limit = np.minimum(1, STEEPEST_SLOPE / (np.hypot(down, across) + 1e-4))
    down, across = down * limit, across * limit
    cosine = (SUN[2] - across * SUN[0] - down * SUN[1]) / np.sqrt(1 + down ** 2 + across ** 2)
    return np.asarray(np.clip(cosine, 0, 1))


def _weathered(colour: Pixels, occlusion: Pixels, rng: np.random.Generator) -> Pixels:
    fading = 0.022 * noise(rng, colour, 40, 2) + 0.016 * noise(rng, colour, 7, 4)
    rust = ramp(noise(rng, colour, 14) + 0.6 * noise(rng, colour, 4), 0.4, 2)
    return mix(colour * (1 + fading[..., None]), rgb("#6b4228"),
               rust * np.minimum(0.5, 0.05 + occlusion))


def light(surface: Surface, rng: np.random.Generator) -> Pixels:
    """The lit colour of every pixel."""
    occlusion, facing, sunlit = _occlusion(surface.top), _facing_sun(surface.top), _sunlit(surface)
    # A fall-off from port to starboard stands in for the camber of the deck.
    camber = np.linspace(1.12, 0.94, facing.shape[0], dtype=np.float32)[:, None]
    direct = facing / SUN[2] * sunlit * camber * (1 - 0.35 * occlusion)
    ambient = (1 - 0.7 * occlusion) * (0.75 + 0.35 * facing)
    # Light thrown up by the sea keeps the shaded side of the hull from merging with it.
    ambient += 0.75 * ramp(surface.top, DECK_HEIGHT + 1, DECK_HEIGHT - 1) * ramp(facing, 0.7, 0.2)
    lit = _weathered(surface.colour, occlusion, rng) * (
        direct[..., None] * SUNLIGHT + ambient[..., None] * SKYLIGHT)
    # Brightening with height separates the tiers, which a plan view would otherwise flatten.
    lit *= (0.97 + 0.22 * ramp(surface.top, 12, 40))[..., None]
    glint = ramp(facing, 0.8, 1) * sunlit * 0.2
    return np.asarray(np.clip(lit + glint[..., None] * SUNLIGHT, 0, 1))


def develop(colour: Pixels, alpha: Pixels) -> Pixels:
    """The finished sprite."""
    return shrink(np.dstack([colour, alpha]), SUPERSAMPLING)
