"""Brass and enamel. An emblem is a stack of plates, each embossed from its own silhouette."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ships.images import Pixels, blur, mix, noise, ramp, rasterise, rgb, shrink
from ships.shapes import Shape

# Emblems are drawn in a square from -100 to 100.
EXTENT = 200
SUPERSAMPLING = 3
BRASS_TONES = ("#3a220a", "#80551c", "#c9973c", "#e8bf62", "#fae7a8", "#fffbe8")
SILVER_TONES = ("#1c2836", "#566a7e", "#aebdca", "#dfe8ee", "#f8fbfc", "#ffffff")


@dataclass(frozen=True)
class Metal:
    """A raised plate whose edge is chamfered for `bevel`; a wide bevel meets in a ridge."""

    svg: str
    bevel: float = 2
    tones: tuple[str, ...] = BRASS_TONES


@dataclass(frozen=True)
class Enamel:
    """A glossy field that deepens from `light` at the top left to `dark`."""

    svg: str
    light: str
    dark: str


Plate = Metal | Enamel


def area(shape: Shape, transform: str = "") -> str:
    return f'<path d="{shape}" transform="{transform or "scale(1)"}"/>'


def wire(shape: Shape, width: float, transform: str = "") -> str:
    return (f'<path d="{shape}" fill="none" stroke="#000" stroke-width="{width}" '
            f'transform="{transform or "scale(1)"}"/>')


def _depth(mask: Pixels, zoom: float) -> Pixels:
    """Distance inside the silhouette, in drawing units."""
    return blur(ndimage.distance_transform_edt(mask > 0.5).astype(np.float32), 1.6) / zoom


def _metal(plate: Metal, mask: Pixels, zoom: float, diagonal: Pixels) -> Pixels:
    height = blur(np.minimum(_depth(mask, zoom), plate.bevel), 0.25 * zoom) * zoom
    down, across = np.gradient(height)
    brushing = noise(np.random.default_rng(0), mask, 3, 8)
    shine = (0.52 + 0.27 * across + 0.32 * down - 0.12 * diagonal
             + 0.05 * np.cos(7 * diagonal + 2) + 0.01 * brushing)
    stops = np.linspace(0, 1, len(plate.tones))
    tones = np.array([rgb(tone) for tone in plate.tones])
    return np.dstack([np.interp(shine, stops, tones[:, channel]) for channel in range(3)])


def _enamel(plate: Enamel, mask: Pixels, zoom: float, diagonal: Pixels) -> Pixels:
    colour = mix(rgb(plate.light), rgb(plate.dark), ramp(diagonal, -0.7, 0.7))
    colour = colour * (0.7 + 0.3 * ramp(_depth(mask, zoom), -1, 5))[..., None]
    gloss = ramp(diagonal, -0.16, -0.18) * ramp(diagonal, -0.8, -0.1)
    return mix(colour, rgb("#ffffff"), 0.09 * gloss)


def cast(plates: list[Plate], size: int) -> Pixels:
    """Stacks the plates, bottom first, each throwing a soft shadow on those beneath."""
    side = size * SUPERSAMPLING
    zoom = side / EXTENT
    diagonal = np.indices((side, side), dtype=np.float32).sum(axis=0) / side - 1
    weighted = np.zeros((side, side, 3), dtype=np.float32)
    alpha = np.zeros((side, side), dtype=np.float32)
    for plate in plates:
        mask = rasterise(plate.svg, (-EXTENT / 2, -EXTENT / 2, EXTENT, EXTENT), zoom)[..., 3]
        if isinstance(plate, Metal):
            shadow = blur(np.roll(mask, (round(1.3 * zoom), round(zoom)), axis=(0, 1)), zoom)
            weighted = weighted * (1 - 0.65 * shadow[..., None])
            colour = _metal(plate, mask, zoom, diagonal)
        else:
            colour = _enamel(plate, mask, zoom, diagonal)
        weighted = mix(weighted, colour, mask)
        alpha = alpha + (1 - alpha) * mask
    straight = weighted / np.maximum(alpha, 1e-4)[..., None]
    return shrink(np.dstack([straight, alpha]), SUPERSAMPLING)
